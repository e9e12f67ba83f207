// What becomes of the things in this browser when an account is made, leaves it, or is deleted.

import { forAccount, KEYS, splitAccount } from "../lib/storage-keys.js";
import { everyKey, keys, read, write } from "../lib/storage.js";
import { accounts, claim, idsIn, ledgerOf, openAll, ownedBy } from "./ledger.js";
import { GUEST, handOver, notesOf } from "./puzzle-notes.js";
import { allRecords, removeRecords } from "./store.js";

/** @import { Key } from "../lib/storage-keys.js" */

export function guestGames() {
  const taken = ownedBy(accounts());
  return allRecords().flatMap(({ id }) => (taken.has(id) ? [] : id));
}

export const hasGuestPlayed = () => guestGames().length + notesOf(GUEST).length > 0;

/**
 * Saved games and their challenges follow when their pages are opened.
 * @param {string} account
 */
export function takeFromGuest(account) {
  claim(account, guestGames());
  handOver(GUEST, account);
  for (const key of [KEYS.reviewable, KEYS.sentChallenges]) pass(key, forAccount(key, account));
}

/**
 * Remove an account's records from this browser, and hide those that the server may lack.
 * @param {string} account
 * @param {boolean} isIntact the server still has all that it was sent
 */
export function setAside(account, isIntact) {
  const ledger = ledgerOf(account);
  if (!isIntact) openAll(ledger);
  // A saved game writes its record again when it is reopened, so it must keep its owner.
  const saved = new Set([...keys(KEYS.game()), ...keys(KEYS.unsent())].map((key) => read(key)?.id));
  const kept = idsIn(ledger).filter((id) => id in ledger.open || saved.has(id));
  removeRecords(idsIn(ledger).filter((id) => !(id in ledger.open)));
  const rest = { open: ledger.open, cursor: 0, ids: [...kept, ""].join(" "), isAway: true };
  write(KEYS.ledger(account), kept.length ? rest : null);
}

/** @param {string} account one that has been deleted */
export function leaveToGuest(account) {
  write(KEYS.ledger(account), null);
  handOver(account, GUEST);
  for (const key of everyKey()) {
    const { guests, account: owner } = splitAccount(key);
    if (owner === account) pass(key, guests);
  }
  if (read(KEYS.lastSignedIn)?.account === account) write(KEYS.lastSignedIn, null);
}

/**
 * Lists are joined, and so are challenges. Anything else, such as a game, needs an empty place.
 * @param {Key} from
 * @param {Key} to
 */
function pass(from, to) {
  const [given, held] = [read(from), read(to)];
  const joined =
    Array.isArray(given) && Array.isArray(held)
      ? [...held, ...given]
      : to === KEYS.challenges
        ? { ...given, ...held }
        : held === null && given;
  if (joined && write(to, joined)) write(from, null);
}
