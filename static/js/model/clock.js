// Playing time, as the browser counts it.

/** @typedef {ReturnType<typeof createClock>} Clock */

/**
 * @param {number} limitMs of a Speed run, whose clock also runs while the page is hidden; else 0
 * @param {() => number} now
 */
export function createClock(limitMs, now) {
  let countedMs = 0;
  /** @type {number | null} */
  let runningSince = null;
  let inPlay = false;
  let hidden = false;

  const elapsedMs = () =>
    Math.floor(countedMs + (runningSince === null ? 0 : now() - runningSince));

  function startOrStop() {
    const runs = inPlay && (!hidden || limitMs > 0);
    if (runs === (runningSince !== null)) return;
    countedMs = elapsedMs();
    runningSince = runs ? now() : null;
  }

  return {
    limitMs,
    elapsedMs,
    /** @param {number} ms */
    set(ms) {
      countedMs = ms;
      if (runningSince !== null) runningSince = now();
    },
    /** @param {boolean} playing the game has begun, and is neither paused nor over */
    setInPlay(playing) {
      inPlay = playing;
      startOrStop();
    },
    /** @param {boolean} isHidden */
    setHidden(isHidden) {
      hidden = isHidden;
      startOrStop();
    },
  };
}
