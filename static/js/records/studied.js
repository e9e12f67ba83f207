// The cards whose review or solution this browser has seen, so that a second try is assisted.
// Each is a daily's date, a link's cards, or the id of a game on any other deal.

import { signedInAccount } from "../lib/signed-in.js";
import { forAccount, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";

const REMEMBERED = 400;

/** A browser may be shared, so each account has a list of its own. */
const ownKey = () => forAccount(KEYS.studied, signedInAccount());

/** @param {import("../lib/storage-keys.js").Key} list */
const studied = (list) => [read(list) ?? []].flat();

/**
 * A daily's date or a link's cards. Other pages deal the same cards only on a restart.
 * @param {string | undefined} slot
 */
export const cardsOf = (slot) => slot?.match(/^[\d-]+|^link-\w+/)?.[0];

/**
 * What was seen as a guest still counts after signing in.
 * @param {string} key
 */
export const wasStudied = (key) => [KEYS.studied, ownKey()].flatMap(studied).includes(key);

/** @param {string[]} keys */
export function noteStudied(keys) {
  write(ownKey(), [...new Set([...studied(ownKey()), ...keys])].slice(-REMEMBERED));
}
