// Where a game is saved. A browser may be shared, so each account has slots of its own.

import { signedInAccount } from "../lib/signed-in.js";
import { keys, read, write } from "../lib/storage.js";
import { ownerOf } from "./ledger.js";

export const GAME = "game:";

/** @type {(key: string, account: string) => string} */
const keyFor = (key, account) => (account ? `${key}@${account}` : key);

/**
 * The key of a slot for whoever is signed in. A guest's game there goes with a player who has
 * none. A game that the first release saved there for an account goes to that account.
 * @param {string} name
 */
export function claimSlot(name) {
  const shared = GAME + name;
  const saved = read(shared);
  const owner = saved && (ownerOf(saved.id) ?? signedInAccount());
  if (owner) move(shared, keyFor(shared, owner));
  return keyFor(shared, signedInAccount());
}

/**
 * Whether this player would meet a saved game on its page.
 * @param {{ key: string, id: string }} saved
 */
export function isMine({ key, id }) {
  const [account, owner] = [signedInAccount(), key.split("@")[1] ?? ownerOf(id)];
  return owner ? owner === account : !account || read(keyFor(key, account)) === null;
}

/**
 * Let a deleted account's saved games be a guest's, where the guest has none.
 * @param {string} account
 */
export function releaseSlots(account) {
  for (const key of keys(GAME)) if (key.endsWith(`@${account}`)) move(key, key.split("@")[0]);
}

/**
 * @param {string} from
 * @param {string} to
 */
function move(from, to) {
  if (read(to) === null && write(to, read(from))) write(from, null);
}
