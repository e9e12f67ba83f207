// One record a game, kept in the browser.

import { write } from "../storage.js";

/**
 * @typedef {object} GameRecord
 * @property {string} id 16 hex digits, one for each game
 * @property {number} revision rises as the game goes on
 * @property {"daily" | "random" | "winnable" | "link" | "practice"} kind
 * @property {string | null} day a daily's date
 * @property {1 | 3} draw
 * @property {"standard" | "classic"} rules
 * @property {"points" | "vegas"} scoring
 * @property {"none" | "speed" | "no-undo"} challenge
 * @property {"playing" | "won" | "lost" | "abandoned"} result
 * @property {number} moves
 * @property {number} ms playing time
 * @property {number} score points, or dollars in Vegas
 * @property {number | null} par
 * @property {string[]} goals those met, of "no-undo", "quick" and "under-par"
 * @property {boolean} assisted
 * @property {string} begunDay the player's calendar date at the first move
 * @property {number} begunAt milliseconds since 1970, by the browser's clock
 * @property {number} updatedAt
 */

/**
 * Store a game's record, in place of any older one with its id.
 * @param {GameRecord} record
 */
export function putRecord(record) {
  write(`record:${record.id}`, record);
}
