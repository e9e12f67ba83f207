// A replay's tables, fetched from the server a stretch at a time.

/** @typedef {{board: string, said: string, table: string, moves: number}} Frame */

const STRETCHES_KEPT = 12;

/** @type {Map<number, Promise<Frame[]>>} */
const stretches = new Map();

/**
 * @param {number} step
 * @param {number} stretchSize
 * @returns {Promise<Frame>} rejects if the server cannot be reached; asking again tries again
 */
export async function frameAt(step, stretchSize) {
  const number = Math.floor(step / stretchSize);
  const stretch = stretches.get(number) ?? fetchStretch(number);
  // A Map keeps its order, so the first key is the one used longest ago.
  stretches.delete(number);
  stretches.set(number, stretch);
  if (stretches.size > STRETCHES_KEPT) stretches.delete([...stretches.keys()][0]);
  try {
    return (await stretch)[step % stretchSize];
  } catch (error) {
    stretches.delete(number);
    throw error;
  }
}

/** @param {number} number */
async function fetchStretch(number) {
  const response = await fetch(`${location.pathname}/frames/${number}`, {
    referrerPolicy: "no-referrer",
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()).frames;
}
