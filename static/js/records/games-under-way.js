// Games under way, and ending one from outside its table.

import { dotted } from "../lib/format.js";
import { ENGLISH, locale } from "../lib/words.js";
import { challengeName, gameName, optionsName } from "./names.js";
import { putBack, savedGames } from "./saved-games.js";
import { putRecord, withTimeUp } from "./store.js";

/** @import { Saved } from "./saved-games.js" */
/** @import { GameRecord } from "./store.js" */

/** The saved games that can be played on, the latest first. */
export const gamesUnderWay = () =>
  savedGames().flatMap((saved) => {
    const { record, over } = saved;
    if (!record || over || withTimeUp(record) !== record) return [];
    return { ...saved, name: nameOf(saved, record) };
  });

/** @type {(saved: Saved, record: GameRecord) => string} in the page's language */
export const nameOf = ({ name, locale: savedIn = ENGLISH }, record) =>
  name && savedIn === locale()
    ? name
    : dotted(gameName(record), optionsName(record), challengeName(record));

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
  putBack(key, { ...saved, pending, over: true, record: lost });
  putRecord(lost);
}
