// Sending safe cards up: all at once when asked, or by themselves with a setting.

import { DOUBLE_TAP_MS } from "../board/pointer.js";
import { message } from "../lib/words.js";
import { moveTo } from "../model/layout.js";
import { cardToRaise } from "../model/moves.js";

/** @import { Page } from "./page.js" */

const PAUSE_MS = 140;
const GOES_ON = /^(draw|redeal|..-|again)/;

/** @param {Page} page */
export function raiseSafeCards({ session, notices }) {
  const { depth } = session.layout();
  for (let next = depth; session.takesMoves() && session.layout().depth === next; next++) {
    const card = cardToRaise(session.layout());
    if (!card) {
      if (next === depth) notices.remark(message("No card is safe to send up."), { seconds: 2 });
      return;
    }
    session.send(moveTo(card, "F"));
  }
}

/** @param {Page} page */
export function bindAutoPlay(page) {
  const { board, session, settings } = page;
  board.element.parentElement?.addEventListener("contextmenu", (event) => {
    // A finger's long press raises this event too, with no button.
    if (event.button !== 2 || !session.takesMoves()) return;
    event.preventDefault();
    raiseSafeCards(page);
  });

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
