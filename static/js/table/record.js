// A game's record for the statistics, from what the server has confirmed.

import { form } from "./page.js";

/** @import { GameRecord } from "../stats/records.js" */

/**
 * @param {HTMLElement} table
 * @param {GameRecord | null | undefined} earlier the last record made on this page
 * @returns {GameRecord | null} null for an untouched deal
 */
export function recordOf(table, earlier) {
  const { id, revision, status, moves, ms, score, par, assisted } = table.dataset;
  if (ms === undefined) return null;
  const { kind, day, draw, rules, scoring, challenge } = form.dataset;
  const same = earlier?.id === id ? earlier : null;
  if (same?.revision === Number(revision)) return same;
  const now = Date.now();
  const begun = new Date(now - Number(ms));
  const localDay = new Date(begun.getTime() - begun.getTimezoneOffset() * 60_000).toISOString();
  const goals = table.querySelector("#result")?.getAttribute("data-goals") ?? "";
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
    begunDay: same?.begunDay ?? localDay.slice(0, 10),
    begunAt: same?.begunAt ?? begun.getTime(),
    updatedAt: now,
  });
}
