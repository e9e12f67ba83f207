// The sealed text of the last few games that ended, so that the statistics can link to reviews.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";

/** @import { GameRecord } from "./store.js" */

// More than the statistics list, since an undo can take a game out of a dead end.
const KEPT = 15;

/** @returns {[id: string, sealed: string][]} the latest last */
function kept() {
  const isPair = (/** @type {any} */ pair) => typeof pair?.[1] === "string";
  const pairs = read(KEYS.reviewable);
  return Array.isArray(pairs) ? pairs.filter(isPair) : [];
}

/**
 * @param {Pick<GameRecord, "id" | "result">} record
 * @param {string} sealed
 */
export function keepForReview({ id, result }, sealed) {
  if (result === "playing") return;
  write(KEYS.reviewable, [...kept().filter(([other]) => other !== id), [id, sealed]].slice(-KEPT));
}

/** @returns {Map<string, string>} by id. A game that a table still keeps is the later copy. */
export function gamesToReview() {
  const games = new Map(kept());
  for (const saved of keys(KEYS.game()).map(read)) {
    if (typeof saved?.sealed !== "string") continue;
    if (["won", "lost"].includes(saved.record?.result)) games.set(saved.id, saved.sealed);
    else games.delete(saved.id);
  }
  return games;
}
