// Sends the moves of games that ended, or were replaced, before the server had them all.

import { KEYS } from "../lib/storage-keys.js";
import { keys, write } from "../lib/storage.js";
import { nextBatch, timed, withAnswer } from "../model/game.js";
import { canGoOn } from "../model/layout.js";
import { recordFrom } from "./from-table.js";
import { keepForReview } from "./reviewable.js";
import { everybodysGames, gameIn, newStamp, readSaved, storedForm } from "./saved-games.js";
import { putRecord } from "./store.js";
import { keepWaitingResult } from "./waiting-results.js";

/** @import { Key } from "../lib/storage-keys.js" */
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
  return [...keys(KEYS.unsent()), ...finished.map(({ key }) => key)];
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
 * @param {Key} key
 * @param {Sender} sender
 */
export async function sendUnsent(key, { post, onRefused }) {
  const isReplaced = key.startsWith(KEYS.unsent());
  const isWaiting = (/** @type {Saved} */ saved) =>
    saved.pending.length && (isReplaced || saved.over);
  for (let saved = readSaved(key); saved && isWaiting(saved); saved = readSaved(key)) {
    const about = aboutGame(saved);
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
 * In the form in which the game's own page tells it.
 * @param {Saved} saved
 * @returns {Data}
 */
function aboutGame({ record }) {
  if (!record) return {};
  const { kind, day, draw, passes, rules, scoring, challenge } = record;
  const variant = { draw: `${draw}`, chosenPasses: `${passes ?? ""}` };
  return { kind, day: day ?? "", ...variant, rules, scoring, challenge };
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
