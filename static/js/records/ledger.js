// Which of this browser's records belong to which account. A record in no ledger is a guest's.

import { KEYS } from "../lib/storage-keys.js";
import { allRecords, removeRecords } from "./store.js";
import { keys, read, write } from "../lib/storage.js";

/**
 * @typedef {object} Ledger
 * @property {number} cursor how far the account's changes have been fetched
 * @property {string} ids of all its games here, each followed by a space
 * @property {Record<string, string>} open games that are unsent or may change, each with the
 *   version that the server has
 */

/** @param {string} account */
export function ledgerOf(account) {
  const { cursor, ids, open } = read(KEYS.ledger(account)) ?? {};
  const isSound = Number.isSafeInteger(cursor) && typeof ids === "string" && open instanceof Object;
  return /** @type {Ledger} */ (isSound ? { cursor, ids, open } : { cursor: 0, ids: "", open: {} });
}

/**
 * Read, change and write in one step, since other tabs do the same.
 * @param {string} account
 * @param {(ledger: Ledger) => void} change
 */
export function amend(account, change) {
  const ledger = ledgerOf(account);
  change(ledger);
  return write(KEYS.ledger(account), ledger);
}

/** @param {Ledger} ledger */
export const idsIn = (ledger) => ledger.ids.split(" ").filter(Boolean);

/**
 * @param {Ledger} ledger
 * @param {string[]} ids
 */
export function own(ledger, ids) {
  ledger.ids = [...new Set([...idsIn(ledger), ...ids]), ""].join(" ");
}

export const accounts = () => keys(KEYS.ledger()).map((key) => key.slice(KEYS.ledger().length));

/**
 * Make games this account's and have them sent, unless they are another account's.
 * @param {string} account
 * @param {string[]} ids
 */
export function claim(account, ids) {
  const taken = ownedBy(accounts().filter((other) => other !== account));
  const free = ids.filter((id) => !taken.has(id));
  amend(account, (ledger) => {
    own(ledger, free);
    for (const id of free) ledger.open[id] ??= "";
  });
}

/** @param {string} id of a game */
export const ownerOf = (id) =>
  accounts().find((account) => id && ledgerOf(account).ids.includes(`${id} `));

export function guestGames() {
  const taken = ownedBy(accounts());
  return allRecords().flatMap(({ id }) => (taken.has(id) ? [] : id));
}

/**
 * Remove an account's records from this browser, but for those that the server may lack.
 * @param {string} account
 */
export function setAside(account) {
  const ledger = ledgerOf(account);
  removeRecords(idsIn(ledger).filter((id) => !(id in ledger.open)));
  // A saved game writes its record again when it is reopened, so it must keep its owner.
  const saved = new Set([...keys(KEYS.game()), ...keys(KEYS.unsent())].map((key) => read(key)?.id));
  const kept = idsIn(ledger).filter((id) => id in ledger.open || saved.has(id));
  write(
    KEYS.ledger(account),
    kept.length ? { ...ledger, cursor: 0, ids: `${kept.join(" ")} ` } : null,
  );
}

/**
 * Let a deleted account's records be a guest's again.
 * @param {string} account
 */
export function forget(account) {
  write(KEYS.ledger(account), null);
}

/** @param {string[]} owners */
function ownedBy(owners) {
  return new Set(owners.flatMap((owner) => idsIn(ledgerOf(owner))));
}
