// When a request is tried again. Having no connection is only a long wait for an answer.

/** @typedef {ReturnType<typeof createRetries>} Retries */

const RETRY_MS = [300, 600, 1000, 2000, 3000];
const TRIES_AT_A_FAULT = 3;

/**
 * @param {Pick<import("./session.js").Surroundings, "wait" | "isOnline">} surroundings
 * @param {(isDown: boolean) => void} onChange
 */
export function createRetries({ wait, isOnline }, onChange) {
  let failures = 0;
  let wake = () => {};

  return {
    isConnectionDown: () => failures > 0 || !isOnline(),
    /** @param {number} status 0 if the site did not answer */
    isWorthAnotherTry(status) {
      // A fault in the site itself would meet the same batch for ever.
      if (status === 500) return failures + 1 < TRIES_AT_A_FAULT;
      return status === 0 || status === 429 || status > 500;
    },
    noteFailure() {
      if (!failures++) onChange(true);
    },
    noteAnswer() {
      const wasDown = failures > 0;
      failures = 0;
      if (wasDown) onChange(false);
    },
    untilNextTry: () =>
      Promise.race([
        wait(RETRY_MS[failures - 1] ?? RETRY_MS.at(-1)),
        new Promise((resolve) => (wake = () => resolve(null))),
      ]),
    retryNow: () => wake(),
  };
}
