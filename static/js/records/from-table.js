// A game's record for the statistics.

import { localDay } from "../lib/dates.js";

/** @import { Data } from "../model/game.js" */
/** @import { GameRecord } from "./store.js" */

/** @typedef {Pick<GameRecord, "result" | "moves" | "ms">} Unconfirmed what the browser has played since */

/**
 * @param {Data} about the kind of deal, its date and its options
 * @param {Data} data what the server last said of the game
 * @param {Unconfirmed | null} unconfirmed
 * @param {GameRecord | null | undefined} earlier the last record made in the same slot
 * @returns {GameRecord | null} null for an untouched deal
 */
export function recordFrom(about, data, unconfirmed, earlier) {
  if (data.ms === undefined && !unconfirmed) return null;
  const { kind, day, draw, chosenPasses, rules, scoring, challenge } = about;
  const same = earlier?.id === data.id ? earlier : null;
  const { result, moves, ms } = unconfirmed ?? {
    result: data.status,
    moves: data.moves,
    ms: data.ms,
  };
  const now = Date.now();
  const begun = new Date(now - Number(ms));
  return /** @type {GameRecord} */ ({
    id: data.id,
    revision: Number(data.revision),
    kind,
    day: day || null,
    draw: Number(draw),
    passes: chosenPasses ? Number(chosenPasses) : undefined,
    rules,
    scoring,
    challenge,
    result,
    moves: Number(moves),
    ms: Number(ms),
    score: Number(data.score ?? 0),
    par: data.par ? Number(data.par) : null,
    goals: (data.goals ?? "").split(" ").filter(Boolean),
    assisted: data.assisted !== undefined,
    begunDay: same?.begunDay ?? localDay(begun),
    begunAt: same?.begunAt ?? begun.getTime(),
    best: data.best ? Number(data.best) : undefined,
    zone: same ? same.zone : -begun.getTimezoneOffset(),
    // Streaks go by the order in which games ended, however late the server confirms one.
    updatedAt: same && same.result === result && result !== "playing" ? same.updatedAt : now,
  });
}
