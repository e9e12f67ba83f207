// The result card and the Resume button: their focus, the player's progress and a win's show.

import { prefersStillness } from "../board/motion.js";
import { within } from "../lib/dom.js";
import { showProgress } from "./progress.js";

/** @import { Board } from "../board/board.js" */
/** @import { Page } from "./page.js" */

const STRAY_TAP_MS = 400;
const CELEBRATION_MS = 2600;
const UNTOUCHABLE = { pointerEvents: ["none", "none"] };

/** @param {Page} page */
export function bindResult({ table, board, session }) {
  /** The result card or the Resume button, while one covers the table. @type {HTMLElement | null} */
  let cover = null;

  session.on("answer", ({ actions, restored, record }) => {
    const earlier = cover;
    cover = table.querySelector("#result, #resume");
    const isBusyElsewhere = document.querySelector("dialog[open], :is(input, textarea):focus");
    if (cover && cover !== earlier && !isBusyElsewhere) cover.focus({ preventScroll: true });
    else if (earlier && !cover && document.activeElement === document.body) board.input?.focus();
    if (cover?.id !== "result" || cover === earlier)
      return actions.includes("restart") && board.deal();
    if (record) showProgress(record);
    if (restored) return;
    // The tap that ended the game may have a twin on its way.
    cover.animate(UNTOUCHABLE, STRAY_TAP_MS);
    if (table.dataset.status === "won" && !prefersStillness()) celebrate(cover, board);
  });

  // The result card folds away, to show the table that the game ended on.
  table.addEventListener("click", (event) => {
    const result = within(event, ".peek") && within(event, "#result");
    if (result) result.toggleAttribute("data-ui-folded");
  });
}

/**
 * @param {HTMLElement} result
 * @param {Board} board
 */
function celebrate(result, board) {
  const waiting = result.animate({ ...UNTOUCHABLE, opacity: [0, 0] }, CELEBRATION_MS);
  waiting.onfinish = () => result.animate({ opacity: [0, 1] }, 250);
  setTimeout(() => {
    const skip = () => waiting.playState === "running" && waiting.finish();
    for (const type of ["click", "keydown"]) addEventListener(type, skip, { once: true });
  }, STRAY_TAP_MS);
  board.celebrate();
}
