// What follows an answer: focus, the result and sounds.

import { focusTable } from "./keyboard.js";
import { deal, prefersStillness } from "./motion.js";
import { board, mark, table } from "./page.js";
import { onAnswer } from "./session.js";
import { settings } from "./settings.js";
import { onShow } from "./view.js";

const REFUSAL_SHOWN_MS = 4000;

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
  if (table.dataset.status === "won" && !restored) celebrate(cover);
});

/** @param {HTMLElement} result */
function celebrate(result) {
  if (settings.sounds) void import("./sounds.js").then((sounds) => sounds.win());
  if (prefersStillness()) return;
  result.animate({ opacity: [0, 1] }, { duration: 350, delay: 1300, fill: "backwards" });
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
