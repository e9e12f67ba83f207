// Guests who share a browser share its slots. So that nobody plays on in another member's first
// try, a daily waits beside its slot while somebody else has the browser.

import { forAccount, KEYS, splitAccount } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { everybodysGames, putBack } from "./saved-games.js";

/** @import { Key } from "../lib/storage-keys.js" */

const WAITING = "guest-";

/**
 * @param {string} who the guest who plays now, if it is a guest
 * @returns {Key[]} the slots that have changed
 */
export function arrangeSlots(who) {
  const notes = read(KEYS.groupGames) ?? {};
  const games = everybodysGames().map(({ key, ...saved }) => {
    const { guests: slot, account = "" } = splitAccount(key);
    const waitsFor = account.startsWith(WAITING) ? account.slice(WAITING.length) : "";
    return { key, saved, slot, waitsFor, player: notes[saved.id]?.who ?? waitsFor };
  });
  const changed = [];
  for (const { key, saved, slot, player } of games) {
    const isInTheWay = key === slot && player && player !== who;
    if (isInTheWay && write(forAccount(slot, WAITING + player), saved) && write(slot, null))
      changed.push(slot);
  }
  for (const { key, saved, slot, waitsFor, player } of games)
    if (waitsFor && player === who && putBack(slot, saved) && write(key, null)) changed.push(slot);
  return changed;
}
