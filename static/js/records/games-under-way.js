// Games under way, and ending one from outside its table.

import { dotted } from "../lib/format.js";
import { write } from "../lib/storage.js";
import { ENGLISH, locale } from "../lib/words.js";
import { challengeName, gameName, optionsName } from "./names.js";
import { newStamp, savedGames } from "./saved-games.js";
import { putRecord, withTimeUp } from "./store.js";

/** @import { GameRecord } from "./store.js" */

/** The saved games that can be played on, the latest first, named in the page's language. */
export const gamesUnderWay = () =>
  savedGames().flatMap((saved) => {
    const { record, over, name, locale: savedIn = ENGLISH } = saved;
    if (!record || over || withTimeUp(record) !== record) return [];
    if (name && savedIn === locale()) return { ...saved, name };
    return { ...saved, name: dotted(gameName(record), optionsName(record), challengeName(record)) };
  });

/**
 * A game that is saved here is given up, and the server hears of that as of any unsent move.
 * @param {GameRecord} record
 */
export function endGame(record) {
  const found = savedGames().find(({ id }) => id === record.id);
  const updatedAt = Date.now();
  if (!found) {
    return putRecord({ ...record, result: "abandoned", revision: record.revision + 1, updatedAt });
  }
  const { key, ...saved } = found;
  /** @type {GameRecord} */
  const lost = { ...(saved.record ?? record), result: "lost", updatedAt };
  const pending = [...saved.pending, `give-up@${saved.ms ?? 0}`];
  const turn = (saved.turn ?? 0) + 1;
  write(key, { ...saved, pending, over: true, record: lost, owner: "", turn, stamp: newStamp() });
  putRecord(lost);
}
