// Games under way, and ending one from outside its table.

import { write } from "../lib/storage.js";
import { newStamp, savedGames } from "./saved-games.js";
import { putRecord, withTimeUp } from "./store.js";

/** @import { GameRecord } from "./store.js" */

/** The saved games that can be played on, the latest first. */
export const gamesUnderWay = () =>
  savedGames().filter(({ record, over }) => record && !over && withTimeUp(record) === record);

/**
 * A game that is saved here is given up, and the server hears of that as of any unsent move.
 * @param {GameRecord} record
 */
export function endGame(record) {
  const { key, ...saved } = savedGames().find(({ id }) => id === record.id) ?? { key: "" };
  const updatedAt = Date.now();
  if (!("pending" in saved)) {
    return putRecord({ ...record, result: "abandoned", revision: record.revision + 1, updatedAt });
  }
  /** @type {GameRecord} */
  const lost = { ...(saved.record ?? record), result: "lost", updatedAt };
  const pending = [...saved.pending, `give-up@${saved.ms ?? 0}`];
  const turn = (saved.turn ?? 0) + 1;
  write(key, { ...saved, pending, over: true, record: lost, owner: "", turn, stamp: newStamp() });
  putRecord(lost);
}
