// Where a game is saved. A browser may be shared, so each account has slots of its own.

import { signedInAccount } from "../lib/signed-in.js";
import { forAccount, KEYS, splitAccount } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { ownerOf } from "./ledger.js";

/** @import { Key } from "../lib/storage-keys.js" */

/**
 * The key of a slot for whoever is signed in. A guest's game there goes with a player who has
 * none. A game that the first release saved there for an account goes to that account.
 * @param {string} name
 */
export function claimSlot(name) {
  const shared = KEYS.game(name);
  const saved = read(shared);
  const owner = saved && (ownerOf(saved.id) ?? signedInAccount());
  if (owner) move(shared, forAccount(shared, owner));
  return forAccount(shared, signedInAccount());
}

/**
 * Whether this player would meet a saved game on its page.
 * @param {{ key: Key, id: string }} saved
 */
export function isMine({ key, id }) {
  const [account, owner] = [signedInAccount(), splitAccount(key).account ?? ownerOf(id)];
  return owner ? owner === account : !account || read(forAccount(key, account)) === null;
}

/**
 * @param {Key} from
 * @param {Key} to
 */
function move(from, to) {
  if (read(to) === null && write(to, read(from))) write(from, null);
}
