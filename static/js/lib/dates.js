// Calendar dates, written like 2026-01-31.

const DAY_MS = 86_400_000;
const END_OF_YEAR_9999 = 253_402_300_799_999;

/** The player's own date at a moment. */
export function localDay(moment = new Date()) {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 10);
}

/**
 * A long history holds few dates many times, and working one out is slow.
 * @type {<From, To>(work: (from: From) => To) => (from: From) => To}
 */
function remembered(work) {
  const known = new Map();
  return (from) => {
    if (!known.has(from)) known.set(from, work(from));
    return known.get(from);
  };
}

/** Days since 1970, from a date like 2026-01-31. */
export const dayNumber = remembered((/** @type {string} */ day) => Date.parse(day) / DAY_MS);

export const dayOf = remembered((/** @type {number} */ number) =>
  number >= 0 && number * DAY_MS <= END_OF_YEAR_9999
    ? new Date(number * DAY_MS).toISOString().slice(0, 10)
    : undefined,
);
