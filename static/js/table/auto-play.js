// The setting that sends safe cards up by themselves. The server names the card.

import { heldCard } from "./hand.js";
import { moveTo } from "./layout.js";
import { table } from "./page.js";
import { DOUBLE_TAP_MS, msSinceTap } from "./pointer.js";
import { isSettled, onAnswer, send, takesMoves } from "./session.js";
import { settings } from "./settings.js";

const PAUSE_MS = 140;
const GOES_BACK = /^(undo|rewind|restart)/;
const GOES_ON = /^(draw|redeal|..-|tap|double)/;

let timer = 0;
// After an undo it waits for the player's next move, or it would play the undone one again.
let resting = true;

onAnswer(({ actions, restored }) => {
  clearTimeout(timer);
  for (const action of actions) {
    if (GOES_BACK.test(action) || restored) resting = true;
    else if (GOES_ON.test(action)) resting = false;
  }
  if (!settings.autoPlay || resting) return;
  // A second tap may still change the move that was just made.
  timer = setTimeout(raiseSafeCard, Math.max(PAUSE_MS, DOUBLE_TAP_MS - msSinceTap()));
});

function raiseSafeCard() {
  const { safe } = table.dataset;
  if (safe && isSettled() && takesMoves() && !heldCard()) send(moveTo(safe, "F"));
}
