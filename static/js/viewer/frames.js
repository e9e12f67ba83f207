// The frames of a game, fetched from the server a chunk at a time.

const CHUNKS_KEPT = 12;

/**
 * @template Frame
 * @param {number} chunkSize
 * @param {(chunk: number) => Promise<Response>} request
 * @returns {(step: number) => Promise<Frame>} rejects on a failure; asking again tries again
 */
export function fetchedFrames(chunkSize, request) {
  /** @type {Map<number, Promise<Frame[]>>} */
  const chunks = new Map();

  /** @param {number} number */
  async function fetchChunk(number) {
    const response = await request(number);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return (await response.json()).frames;
  }

  return async (step) => {
    const number = Math.floor(step / chunkSize);
    const chunk = chunks.get(number) ?? fetchChunk(number);
    // A Map keeps its order, so the first key is the one used longest ago.
    chunks.delete(number);
    chunks.set(number, chunk);
    if (chunks.size > CHUNKS_KEPT) chunks.delete([...chunks.keys()][0]);
    try {
      return (await chunk)[step % chunkSize];
    } catch (error) {
      chunks.delete(number);
      throw error;
    }
  };
}
