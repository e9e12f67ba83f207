// What follows an answer: focus, the result and sounds.

import { focusTable } from "./keyboard.js";
import { deal, prefersStillness } from "./motion.js";
import { board, mark, table } from "./page.js";
import { onAnswer } from "./session.js";
import { settings } from "./settings.js";
import { onShow } from "./view.js";

const REFUSAL_SHOWN_MS = 4000;
const STRAY_TAP_MS = 400;
const CELEBRATION_MS = 2600;
const UNTOUCHABLE = { pointerEvents: ["none", "none"] };

/** The result card or the Resume button, while one covers the table. @type {HTMLElement | null} */
let cover = null;
let fading = 0;
let soundedDepth = Number(table.dataset.depth);

onAnswer(({ actions, restored, record }) => {
  const earlier = cover;
  cover = table.querySelector("#result, #resume");
  if (
    cover &&
    cover !== earlier &&
    !document.querySelector("dialog[open], :is(input, textarea):focus")
  ) {
    cover.focus({ preventScroll: true });
  } else if (earlier && !cover && document.activeElement === document.body) focusTable();
  if (cover?.id !== "result" || cover === earlier)
    return actions.includes("restart") && deal(board);
  if (record) document.dispatchEvent(new CustomEvent("solitaire:result", { detail: record }));
  if (restored) return;
  // The tap that ended the game may have a twin on its way.
  cover.animate(UNTOUCHABLE, STRAY_TAP_MS);
  if (table.dataset.status === "won") celebrate(cover);
});

/** @param {HTMLElement} result */
function celebrate(result) {
  if (settings.sounds) void import("./sounds.js").then((sounds) => sounds.win());
  if (prefersStillness()) return;
  const waiting = result.animate({ ...UNTOUCHABLE, opacity: [0, 0] }, CELEBRATION_MS);
  waiting.onfinish = () => result.animate({ opacity: [0, 1] }, 250);
  setTimeout(() => {
    const skip = () => waiting.playState === "running" && waiting.finish();
    for (const type of ["click", "keydown"]) addEventListener(type, skip, { once: true });
  }, STRAY_TAP_MS);
  void import("./celebration.js").then((celebration) => celebration.start(board));
}

onAnswer(() => {
  clearTimeout(fading);
  mark("faded", []);
  if (!("refused" in table.dataset)) return;
  fading = setTimeout(() => mark("faded", [table.querySelector(".notice")]), REFUSAL_SHOWN_MS);
});

onShow(({ depth }) => {
  if (depth !== soundedDepth && settings.sounds) {
    void import("./sounds.js").then((sounds) => sounds.card());
  }
  soundedDepth = depth;
});
