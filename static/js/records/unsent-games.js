// Sends the moves of games that ended, or were replaced, before the server had them all.

import { keys, write } from "../lib/storage.js";
import { nextBatch, timed, withAnswer } from "../model/game.js";
import { canGoOn } from "../model/layout.js";
import { recordFrom } from "./from-table.js";
import { keepForReview } from "./reviewable.js";
import { everybodysGames, gameIn, newStamp, readSaved, storedForm, UNSENT } from "./saved-games.js";
import { putRecord } from "./store.js";
import { keepWaitingResult } from "./waiting-results.js";

/** @import { Data, Table } from "../model/game.js" */
/** @import { Saved } from "./saved-games.js" */
/** @import { GameRecord } from "./store.js" */

/**
 * @typedef {object} Sender
 * @property {(sealed: string, actions: string[], about: Data) => Promise<Table | null>} post null
 *   if the site cannot open the game; it rejects if no answer came
 * @property {() => void} onRefused the server did not take all of a game's moves
 */

/** @param {string} [playing] the id of the game on this page, which its session sends */
export function unsentGames(playing) {
  const finished = everybodysGames().filter(
    ({ id, over, pending }) => over && pending.length && id !== playing,
  );
  return [...keys(UNSENT), ...finished.map(({ key }) => key)];
}

/**
 * For showing only: games that the server has yet to score are marked.
 * @param {GameRecord[]} records
 * @returns {GameRecord[]}
 */
export function withUnscoredMarked(records) {
  const unsent = new Set(unsentGames().map((key) => readSaved(key)?.id));
  return records.map((record) => (unsent.has(record.id) ? { ...record, unscored: true } : record));
}

/**
 * @param {string} key
 * @param {Sender} sender
 */
export async function sendUnsent(key, { post, onRefused }) {
  const isReplaced = key.startsWith(UNSENT);
  const isWaiting = (/** @type {Saved} */ saved) =>
    saved.pending.length && (isReplaced || saved.over);
  for (let saved = readSaved(key); saved && isWaiting(saved); saved = readSaved(key)) {
    const about = /** @type {Data} */ (/** @type {unknown} */ (saved.record ?? {}));
    const batch = nextBatch(gameIn(saved));
    const table = await post(saved.sealed, batch.map(timed), about);
    if (table) keepWaitingResult(table.data);
    // Another tab has sent it, or played on, meanwhile.
    if (readSaved(key)?.stamp !== saved.stamp) continue;
    if (!table) {
      write(key, isReplaced ? null : { ...saved, pending: [], stamp: newStamp() });
      return onRefused();
    }
    const { game, isAsShown } = withAnswer(gameIn(saved), batch, table);
    const next = { ...saved, ...storedForm(game), stamp: newStamp() };
    if (!isAsShown) onRefused();
    if (!game.queue.length) {
      next.over = !canGoOn(table.layout);
      next.record = finalRecord(
        recordFrom(about, table.data, null, saved.record),
        saved,
        isReplaced,
      );
      if (next.record) putRecord(next.record);
      if (next.record) keepForReview(next.record, table.sealed);
    }
    if (!write(key, isReplaced && !game.queue.length ? null : next)) return;
  }
}

/**
 * @param {GameRecord | null} record by the server's last answer
 * @param {Saved} saved
 * @param {boolean} isReplaced
 * @returns {GameRecord | null}
 */
function finalRecord(record, saved, isReplaced) {
  if (!record || !saved.record) return record;
  const result = isReplaced && record.result === "playing" ? "abandoned" : record.result;
  const revision = Math.max(record.revision, saved.record.revision + Number(isReplaced));
  return { ...record, result, revision, updatedAt: saved.record.updatedAt };
}
