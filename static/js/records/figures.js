// Every figure of the statistics, derived from the records. docs/statistics.md says what counts.

import { dayNumber } from "../lib/dates.js";
import { GOALS } from "./schema.js";

/** @import {GameRecord} from "./store.js" */

/**
 * The games of one variant, rule book and scoring.
 * @typedef {object} OptionsFigures
 * @property {GameRecord} sample any one of them
 * @property {number} finished
 * @property {number} wins
 * @property {Partial<Record<Best, number>>} bests
 */

/** @typedef {"score" | "ms" | "moves"} Best */
/** @typedef {{present: number, longest: number}} Streak */

// The date on one side of the date line can be two ahead of the date on the other.
const MOST_DAYS_AHEAD = 2;
const DATE_LINE_MINUTES = 12 * 60;
const NEAR_BEST = 2;

/** @param {GameRecord} record */
export const isFinished = (record) => record.kind !== "practice" && record.result !== "playing";

/** @param {GameRecord} record */
export const isWin = (record) => isFinished(record) && record.result === "won";

/** @param {GameRecord} record */
export const isPerfect = (record) =>
  isWin(record) && record.moves <= (record.best ?? -Infinity) + NEAR_BEST;

/**
 * The goals that count as stars. An older record lists par also if the win was assisted.
 * @param {Pick<GameRecord, "goals" | "assisted">} win
 */
export const starredGoals = ({ goals, assisted }) =>
  GOALS.filter((goal) => goals.includes(goal) && !(assisted && goal === "under-par"));

/**
 * A win that was stored without its count keeps what it was once shown with, if that is more: on
 * a deal with a par, a star for the win, one for beating par and one for a perfect game.
 * @param {GameRecord} record
 */
export function starsOf(record) {
  if (!isWin(record)) return 0;
  const { stars, par, moves, assisted } = record;
  const earned = assisted ? 1 : 1 + Number(moves < (par ?? 0)) + Number(isPerfect(record));
  const once = par === null ? 0 : earned;
  return stars ?? Math.max(starredGoals(record).length, once);
}

/** A game under way has paid its stake, so it counts. @param {GameRecord} record */
const isForMoney = ({ kind, scoring }) => scoring === "vegas" && kind !== "practice";

/** @param {GameRecord[]} records */
export const bankrollOf = (records) =>
  records.filter(isForMoney).reduce((sum, { score }) => sum + score, 0);

/** @type {(a: GameRecord, b: GameRecord) => boolean} */
const haveSameOptions = (a, b) =>
  a.draw === b.draw && a.passes === b.passes && a.rules === b.rules && a.scoring === b.scoring;

/**
 * @param {GameRecord[]} records oldest first
 * @param {string} today
 */
export function summarise(records, today) {
  const played = records.filter((record) => record.kind !== "practice");
  const finished = played.filter(isFinished);
  const wins = finished.filter(isWin);
  return {
    played: played.length,
    finished: finished.length,
    wins: wins.length,
    vegasGames: records.filter(isForMoney).length,
    bankroll: bankrollOf(records),
    goals: Object.fromEntries(
      GOALS.map((goal) => [goal, wins.filter((record) => record.goals.includes(goal)).length]),
    ),
    stars: wins.reduce((sum, record) => sum + starsOf(record), 0),
    winsWithPar: wins.filter((record) => record.par !== null).length,
    winningStreak: winningStreak(finished),
    dailyStreak: dailyStreak(wins, today),
    groups: byOptions(finished),
  };
}

/**
 * The personal bests that a game has set. A first figure beats nothing, so it is none.
 * @param {GameRecord} record
 * @param {GameRecord[]} others
 * @returns {Best[]}
 */
export function newBests(record, others) {
  const [group] = byOptions(
    others.filter((other) => isFinished(other) && haveSameOptions(other, record)),
  );
  return contenders(record).filter((best) => {
    const old = group?.bests[best];
    return old !== undefined && beats(best, record[best], old);
  });
}

/** @param {GameRecord[]} finished */
function byOptions(finished) {
  /** @type {OptionsFigures[]} */
  const groups = [];
  for (const record of finished) {
    let group = groups.find(({ sample }) => haveSameOptions(sample, record));
    if (!group) groups.push((group = { sample: record, finished: 0, wins: 0, bests: {} }));
    group.finished += 1;
    group.wins += Number(isWin(record));
    for (const best of contenders(record)) {
      const old = group.bests[best];
      if (old === undefined || beats(best, record[best], old)) group.bests[best] = record[best];
    }
  }
  return groups.sort((a, b) => b.finished - a.finished);
}

/**
 * @param {GameRecord} record
 * @returns {Best[]} the bests that it may set
 */
function contenders(record) {
  if (record.assisted || !isFinished(record)) return [];
  /** @type {Best[]} */
  const bests = isWin(record) ? ["ms", "moves"] : [];
  return record.unscored ? bests : ["score", ...bests];
}

/** @type {(best: Best, figure: number, old: number) => boolean} */
function beats(best, figure, old) {
  // Times are shown in whole seconds, and a new best must look like one.
  if (best === "ms") return Math.floor(figure / 1000) < Math.floor(old / 1000);
  return best === "score" ? figure > old : figure < old;
}

/**
 * @param {GameRecord[]} finished
 * @returns {Streak}
 */
export function winningStreak(finished) {
  let present = 0;
  let longest = 0;
  for (const record of finished) {
    present = isWin(record) ? present + 1 : 0;
    longest = Math.max(longest, present);
  }
  return { present, longest };
}

/**
 * Dates are compared as dates, never as moments, so no change of clock can part two. A daily counts
 * if it was begun on its date, or earlier through a link from further east.
 * @param {GameRecord[]} records
 * @param {string} today
 * @param {number} zone the player's minutes east of UTC now
 * @returns {Streak}
 */
export function dailyStreak(records, today, zone = -new Date().getTimezoneOffset()) {
  const inTime = records.filter(
    (record) => isWin(record) && record.kind === "daily" && record.begunDay <= (record.day ?? ""),
  );
  const wins = new Map(inTime.map((win) => [dayNumber(win.day ?? ""), win.zone]));
  const streak = { present: 0, longest: 0 };
  let [run, last] = [0, -Infinity];
  /** A flight west over the date line skips a date. @type {(day: number, dayZone?: number) => boolean} */
  const follows = (day, dayZone) =>
    day - last <= 1 ||
    (day - last === 2 && Number(dayZone) - Number(wins.get(last)) >= DATE_LINE_MINUTES);
  const now = dayNumber(today);
  for (const day of [...wins.keys()].sort((a, b) => a - b)) {
    run = follows(day, wins.get(day)) ? run + 1 : 1;
    last = day;
    streak.longest = Math.max(streak.longest, run);
    if (follows(now, zone) && day <= now + MOST_DAYS_AHEAD)
      streak.present = Math.max(streak.present, run);
  }
  return streak;
}
