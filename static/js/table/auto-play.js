// The setting that sends safe cards up by themselves. The server names the card.

import { DOUBLE_TAP_MS } from "../board/pointer.js";
import { moveTo } from "../model/layout.js";

/** @import { Page } from "./page.js" */

const PAUSE_MS = 140;
const GOES_BACK = /^(undo|rewind|restart)/;
const GOES_ON = /^(draw|redeal|..-|tap|double)/;

/** @param {Page} page */
export function bindAutoPlay({ table, board, session, settings }) {
  let timer = 0;
  // After an undo it waits for the player's next move, or it would play the undone one again.
  let resting = true;

  session.on("answer", ({ actions, restored }) => {
    clearTimeout(timer);
    for (const action of actions) {
      if (GOES_BACK.test(action) || restored) resting = true;
      else if (GOES_ON.test(action)) resting = false;
    }
    if (!settings.autoPlay || resting) return;
    // A second tap may still change the move that was just made.
    timer = setTimeout(
      raiseSafeCard,
      Math.max(PAUSE_MS, DOUBLE_TAP_MS - (board.input?.msSinceTap() ?? Infinity)),
    );
  });

  function raiseSafeCard() {
    const { safe } = table.dataset;
    if (safe && session.isSettled() && session.takesMoves() && !board.input?.heldCard())
      session.send(moveTo(safe, "F"));
  }
}
