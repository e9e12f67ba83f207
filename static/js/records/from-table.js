// A game's record for the statistics, from what the server has confirmed.

import { localDay } from "../lib/dates.js";
import { putRecord } from "./store.js";

/** @import { Table } from "../model/session.js" */
/** @import { GameRecord } from "./store.js" */

/**
 * @param {Table} table
 * @param {Record<string, string | undefined>} page the kind of deal, its date and its options
 * @param {GameRecord | null | undefined} earlier the last record made on this page
 * @returns {GameRecord | null} null for an untouched deal
 */
export function recordFrom(table, page, earlier) {
  const { id, revision, status, moves, ms, score, par, assisted, goals = "" } = table.data;
  if (ms === undefined) return null;
  const { kind, day, draw, rules, scoring, challenge } = page;
  const same = earlier?.id === id ? earlier : null;
  if (same?.revision === Number(revision)) return same;
  const now = Date.now();
  const begun = new Date(now - Number(ms));
  return /** @type {GameRecord} */ ({
    id,
    revision: Number(revision),
    kind,
    day: day || null,
    draw: Number(draw),
    rules,
    scoring,
    challenge,
    result: status,
    moves: Number(moves),
    ms: Number(ms),
    score: Number(score),
    par: par ? Number(par) : null,
    goals: goals.split(" ").filter(Boolean),
    assisted: assisted !== undefined,
    begunDay: same?.begunDay ?? localDay(begun),
    begunAt: same?.begunAt ?? begun.getTime(),
    updatedAt: now,
  });
}

/**
 * The same, and stored if the game is new or its result has changed.
 * @type {typeof recordFrom}
 */
export function keepRecord(table, page, earlier) {
  const record = recordFrom(table, page, earlier);
  if (record && (record.id !== earlier?.id || record.result !== earlier.result)) putRecord(record);
  return record;
}
