// Which of this browser's records belong to which account. A record in no ledger is a guest's.

import { signedInAccount } from "../lib/signed-in.js";
import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";

/**
 * @typedef {object} Ledger
 * @property {number} cursor the server's name for how far this browser has synced
 * @property {string} ids of all its games here, each followed by a space
 * @property {Record<string, string>} open games that are unsent or may change, each with the
 *   version that the server has
 * @property {number} [syncedAt] when it last had nothing to send or fetch, by the server's clock
 * @property {number} [resetAt] the account's last reset, as of then
 * @property {{ cursor: number, mark: string }} [summaries] see summary-sync.js
 * @property {boolean} [isAway] its player has left this browser, so its records are not shown
 */

/** @param {string} account */
export function ledgerOf(account) {
  const stored = read(KEYS.ledger(account));
  const { cursor, ids, open, syncedAt = 0, resetAt = 0 } = stored ?? {};
  const areWhole = [cursor, syncedAt, resetAt].every(Number.isSafeInteger);
  const isSound = areWhole && typeof ids === "string" && open instanceof Object;
  return /** @type {Ledger} */ (isSound ? stored : { cursor: 0, ids: "", open: {} });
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

/**
 * Have all its games sent again.
 * @param {Ledger} ledger
 */
export function openAll(ledger) {
  for (const id of idsIn(ledger)) ledger.open[id] = "";
  delete ledger.syncedAt;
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

/** A player sees no other account's games. A guest sees those that were left on show. */
export function hiddenGames() {
  const me = signedInAccount();
  return ownedBy(accounts().filter((each) => (me ? each !== me : ledgerOf(each).isAway)));
}

/** @param {string[]} owners */
export function ownedBy(owners) {
  return new Set(owners.flatMap((owner) => idsIn(ledgerOf(owner))));
}
