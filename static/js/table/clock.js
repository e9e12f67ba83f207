// Playing time, as the browser counts it.

import { form } from "./page.js";

export const limitMs = Number(form.dataset.limitMs) || 0;

let countedMs = 0;
/** @type {number | null} */
let runningSince = null;
let inPlay = false;

export function elapsedMs() {
  return Math.floor(countedMs + (runningSince === null ? 0 : performance.now() - runningSince));
}

/** @param {number} ms */
export function setElapsed(ms) {
  countedMs = ms;
  if (runningSince !== null) runningSince = performance.now();
}

/** @param {boolean} playing the game has begun, and is neither paused nor over */
export function setInPlay(playing) {
  inPlay = playing;
  const runs = inPlay && (!document.hidden || limitMs > 0);
  if (runs === (runningSince !== null)) return;
  countedMs = elapsedMs();
  runningSince = runs ? performance.now() : null;
}

document.addEventListener("visibilitychange", () => setInPlay(inPlay));
