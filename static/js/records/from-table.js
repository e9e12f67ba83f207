// A game's record for the statistics.

import { localDay } from "../lib/dates.js";
import { starredGoals } from "./figures.js";

/** @import { Data } from "../model/game.js" */
/** @import { GameRecord } from "./store.js" */

/**
 * What the browser has played since the server last answered.
 * @typedef {Pick<GameRecord, "result" | "moves" | "ms"> & { undid?: boolean }} Unconfirmed
 */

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
  const assisted = data.assisted !== undefined;
  const goals = unconfirmed ? goalsMet(about, data, unconfirmed) : (data.goals ?? "").split(" ");
  const starred = starredGoals({ goals, assisted });
  // A win that an earlier release stored stays under its rule, whenever it is stored again.
  const isOld = result === "won" && same?.result === "won" && same.stars === undefined;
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
    goals: isOld && same.goals.length ? same.goals : starred,
    stars: result === "won" && !isOld ? starred.length : undefined,
    assisted,
    begunDay: same?.begunDay ?? localDay(begun),
    begunAt: same?.begunAt ?? begun.getTime(),
    best: data.best ? Number(data.best) : undefined,
    zone: same ? same.zone : -begun.getTimezoneOffset(),
    // Streaks go by the order in which games ended, however late the server confirms one.
    updatedAt: same && same.result === result && result !== "playing" ? same.updatedAt : now,
  });
}

/**
 * As game/goals.py will find, so that a win with no connection has its stars at once.
 * @param {Data} about
 * @param {Data} data
 * @param {Unconfirmed} unconfirmed
 */
function goalsMet({ quickMs }, data, { result, moves, ms, undid }) {
  const isMet = {
    "no-undo": !undid && data.undid === undefined,
    quick: ms < Number(quickMs),
    "under-par": moves < Number(data.par),
  };
  return Object.entries(isMet).flatMap(([goal, met]) => (met && result === "won" ? goal : []));
}
