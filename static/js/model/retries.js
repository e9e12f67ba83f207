// When a request is tried again. An error that may pass is only a long wait for an answer.

/** @typedef {ReturnType<typeof createRetries>} Retries */
/** @typedef {"network" | "site"} Outage whether nothing answered, or the site did with an error */

/** The site logs each of its errors, or asks for less, so it is tried more slowly. */
const RETRY_MS = {
  network: [300, 600, 1000, 2000, 3000],
  site: [300, 1000, 3000, 3000, 10_000, 30_000],
};

/**
 * The site cannot read the game or its batch. Any other error may pass, if only with a release.
 * @param {number} status of an answer in the site's own words; else 0
 */
export const isFinalRefusal = (status) => status === 400;

/**
 * @param {Pick<import("./session.js").Surroundings, "wait" | "isOnline">} surroundings
 * @param {(isDown: boolean) => void} onChange
 */
export function createRetries({ wait, isOnline }, onChange) {
  let failures = { network: 0, site: 0 };
  /** @type {Outage | null} */
  let latest = null;
  /** A browser with no network still reaches a site on its own computer. */
  let answersOffline = false;
  let wake = () => {};

  /** @returns {Outage | null} */
  const outage = () => latest ?? (isOnline() || answersOffline ? null : "network");

  return {
    outage,
    isConnectionDown: () => outage() !== null,
    /**
     * @param {number} status 0 if the site did not answer
     * @returns {Promise<unknown>} settles when it is time for another try
     */
    noteFailure(status) {
      const cause = status ? "site" : "network";
      const isNews = cause !== latest;
      latest = cause;
      if (isNews) onChange(true);
      return Promise.race([
        wait(RETRY_MS[cause][failures[cause]++] ?? RETRY_MS[cause].at(-1)),
        new Promise((resolve) => (wake = () => resolve(null))),
      ]);
    },
    noteAnswer() {
      const wasDown = outage() !== null;
      [failures, latest, answersOffline] = [{ network: 0, site: 0 }, null, !isOnline()];
      if (wasDown) onChange(false);
    },
    retryNow: () => wake(),
  };
}
