// Finished games that wait for their summary. One is asked about only when it is over for good.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";
import { dropEndings, endingsKept } from "./ended-games.js";
import { hiddenGames } from "./ledger.js";
import { gamesToReview } from "./reviewable.js";
import { everybodysGames, readSaved, savedGames } from "./saved-games.js";
import { recordOf, withTimeUp } from "./store.js";
import { markOf } from "./summaries.js";

/** @import { GameRecord } from "./store.js" */

/**
 * @typedef {object} Due
 * @property {string} sealed
 * @property {number} [notBefore] no tab asks until then: one is asking, or the server has put it off
 * @property {"busy" | "ranking" | "no-answer"} [reason] why it was put off
 *
 * @typedef {"may-go-on" | "may-be-taken-back" | "unsent" | ""} Obstacle
 * @typedef {Due & { record: GameRecord, obstacle: Obstacle }} DueGame
 */

/**
 * Those of whoever is playing, the latest first. Any that needs no summary after all is dropped.
 * @returns {DueGame[]}
 */
export function dueGames() {
  const ids = keys(KEYS.summaryDue()).map((key) => key.slice(KEYS.summaryDue().length));
  if (!ids.length) return [];
  const [hidden, endings, saved] = [hiddenGames(), endingsKept(), everybodysGames()];

  /** @type {(record: GameRecord) => Obstacle} */
  function obstacleTo({ id, result }) {
    const inSlot = saved.find((game) => game.id === id);
    if (endings.some((ended) => ended.saved.id === id)) return "may-be-taken-back";
    if (inSlot && !inSlot.over && result !== "won" && !hasRunOut(inSlot.record)) return "may-go-on";
    return inSlot?.pending.length || read(KEYS.unsent(id)) ? "unsent" : "";
  }

  const games = ids.flatMap((id) => {
    const [due, stored] = [read(KEYS.summaryDue(id)), recordOf(id)];
    const record = stored && withTimeUp(stored);
    const counts = record && record.result !== "playing" && record.kind !== "practice";
    if (counts && typeof due?.sealed === "string" && markOf(id) === undefined)
      return hidden.has(id) ? [] : { ...due, record, obstacle: obstacleTo(record) };
    dropDue(id);
    return [];
  });
  return games.sort((a, b) => b.record.updatedAt - a.record.updatedAt);
}

/**
 * Give up the chance to take these games back, or to undo out of their dead ends.
 * @param {DueGame[]} games
 */
export function endForGood(games) {
  const isOne = (/** @type {{ id: string }} */ { id }) =>
    games.some(({ record }) => record.id === id);
  dropEndings(isOne);
  for (const saved of savedGames())
    if (isOne(saved) && !saved.over && !saved.pending.length) write(saved.key, null);
}

/** Add the games whose end no server has confirmed to a table, and an earlier release's. */
export function addOverlookedGames() {
  const games = gamesToReview();
  for (const { id, sealed, record } of savedGames()) if (hasRunOut(record)) games.set(id, sealed);
  for (const saved of keys(KEYS.unsent()).map(readSaved))
    if (saved) games.set(saved.id, saved.sealed);
  for (const [id, sealed] of games) {
    const isKnown = markOf(id) !== undefined || read(KEYS.summaryDue(id));
    if (!isKnown) write(KEYS.summaryDue(id), { sealed });
  }
}

/**
 * @param {DueGame} game
 * @param {number} ms
 * @param {Due["reason"]} reason
 * @returns {boolean} false if storage did not take that
 */
export function putOff({ record: { id } }, ms, reason) {
  const due = read(KEYS.summaryDue(id));
  return Boolean(due) && write(KEYS.summaryDue(id), { ...due, notBefore: Date.now() + ms, reason });
}

/** @param {string} id */
export const dropDue = (id) => void write(KEYS.summaryDue(id), null);

/** @param {GameRecord | null | undefined} record */
const hasRunOut = (record) => record && withTimeUp(record) !== record;
