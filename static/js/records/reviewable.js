// The sealed text of the last few games that ended, so that the statistics can link to reviews.
// Each also waits for its summary: see due-summaries.js.

import { signedInAccount } from "../lib/signed-in.js";
import { forAccount, KEYS, splitAccount } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";
import { ownerOf } from "./ledger.js";

/** @import { GameRecord } from "./store.js" */

// More than the statistics list, since an undo can take a game out of a dead end.
const KEPT = 15;

/**
 * @param {string} [account] none for the guest
 * @returns {[id: string, sealed: string][]} the latest last
 */
function kept(account) {
  const isPair = (/** @type {any} */ pair) => typeof pair?.[1] === "string";
  const pairs = read(forAccount(KEYS.reviewable, account));
  return Array.isArray(pairs) ? pairs.filter(isPair) : [];
}

/**
 * @param {Pick<GameRecord, "id" | "result">} record
 * @param {string} sealed
 */
export function keepForReview({ id, result }, sealed) {
  if (result === "playing") return;
  const owner = ownerOf(id) ?? signedInAccount();
  const others = kept(owner).filter(([other]) => other !== id);
  write(forAccount(KEYS.reviewable, owner), [...others, [id, sealed]].slice(-KEPT));
  write(KEYS.summaryDue(id), { sealed });
}

/** @returns {Map<string, string>} by id. A game that a table still keeps is the later copy. */
export function gamesToReview() {
  const me = signedInAccount();
  const games = new Map([...kept(), ...kept(me)]);
  const slots = keys(KEYS.game()).filter((key) => (splitAccount(key).account ?? me) === me);
  for (const saved of slots.map(read)) {
    if (typeof saved?.sealed !== "string") continue;
    if (["won", "lost"].includes(saved.record?.result)) games.set(saved.id, saved.sealed);
    else games.delete(saved.id);
  }
  return games;
}
