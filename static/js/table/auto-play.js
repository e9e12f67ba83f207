// The setting that sends safe cards up by themselves.

import { DOUBLE_TAP_MS } from "../board/pointer.js";
import { moveTo } from "../model/layout.js";
import { cardToRaise } from "../model/moves.js";

/** @import { Page } from "./page.js" */

const PAUSE_MS = 140;
const GOES_ON = /^(draw|redeal|..-|again)/;

/** @param {Page} page */
export function bindAutoPlay({ board, session, settings }) {
  let timer = 0;
  // After an undo it waits for the player's next move, or it would play the undone one again.
  let isResting = true;

  function raiseSoon() {
    clearTimeout(timer);
    if (!settings.autoPlay || isResting) return;
    // A second tap may still change the move that was just made.
    const sinceTap = board.input?.msSinceTap() ?? Infinity;
    timer = setTimeout(raise, Math.max(PAUSE_MS, DOUBLE_TAP_MS - sinceTap));
  }

  function raise() {
    const card = session.takesMoves() && !board.input?.heldCard() && cardToRaise(session.layout());
    if (card && !isResting) session.send(moveTo(card, "F"));
  }

  session.on("play", (action) => {
    if (action === "undo") isResting = true;
    else if (GOES_ON.test(action)) isResting = false;
    raiseSoon();
  });
  session.on("load", () => (isResting = true));
  // In a ranked game, an answer may turn a safe card.
  session.on("answer", ({ actions }) => {
    isResting ||= actions.some((action) => ["rewind", "retry", "restart"].includes(action));
    if (!session.layout().deal) raiseSoon();
  });
}
