// What a player's summaries add up to. This is a copy of solver/coach/skill.py, which says why.
// Each function takes games of one variant and aim, the oldest first.

import { YARDSTICKS } from "./schema.js";

/**
 * @typedef {object} Summed
 * @property {number} adjusted
 * @property {number} ease
 * @property {{ cost: number, habit: string }[]} mistakes the habit is empty if there is none
 */

const GAMES_FOR_SKILL = 1000;
export const GAMES_FOR_TREND = 200;
export const GAMES_FOR_HABITS = 100;
export const LEAST_FOR_A_TREND = 20;
const ERRORS = 1.96;
const GAMES_OF_USUAL_SPREAD = 4;

/**
 * The mean result on random deals, with its 95% range.
 * @param {Summed[]} games
 * @param {{ draw: number, passes?: number | null, aim?: string }} table `passes` is the real limit
 */
export function skillOf(games, { draw, passes, aim = "win" }) {
  const { coach } = YARDSTICKS[`${draw} ${passes ?? 0} ${aim}`];
  const results = games.slice(-GAMES_FOR_SKILL).map((game) => game.adjusted);
  const count = results.length + 1;
  const centre = (sum(results) + coach / 2) / count;
  const usual = (coach * (1 - coach)) / 3;
  const squares = squaresAround(centre, results) + GAMES_OF_USUAL_SPREAD * usual;
  const error = ERRORS * Math.sqrt(squares / (results.length + GAMES_OF_USUAL_SPREAD) / count);
  const skill = share(centre);
  return {
    skill,
    low: share(skill - error),
    high: share(skill + error),
    coach,
    games: results.length,
    trend: trend(results.slice(-GAMES_FOR_TREND), "rising", "falling"),
  };
}

/**
 * The habits that were met, the costliest first, each with what it costs in a game on average.
 * @param {Pick<Summed, "mistakes">[]} games
 */
export function habitsOf(games) {
  const latest = games.slice(-GAMES_FOR_HABITS).map((game) => game.mistakes);
  const met = new Set(latest.flat().map(({ habit }) => habit));
  const found = [...met].filter(Boolean).map((habit) => {
    const costs = latest.map((all) => all.flatMap((one) => (one.habit === habit ? one.cost : [])));
    const totals = costs.map(sum);
    const times = costs.flat().length;
    return { habit, cost: mean(totals), times, trend: trend(totals, "growing", "fading") };
  });
  return found.sort((a, b) => b.cost - a.cost || (a.habit < b.habit ? -1 : 1));
}

/**
 * @template {string} Change
 * @param {number[]} values
 * @param {Change} up
 * @param {Change} down
 * @returns {Change | "steady" | null} null with too few games
 */
function trend(values, up, down) {
  if (values.length < LEAST_FOR_A_TREND) return null;
  const half = Math.floor(values.length / 2);
  const [earlier, later] = [values.slice(0, half), values.slice(half)];
  const change = mean(later) - mean(earlier);
  const error = ERRORS * Math.sqrt(varianceOfMean(earlier) + varianceOfMean(later));
  if (Math.abs(change) <= error) return "steady";
  return change > 0 ? up : down;
}

/** @param {number[]} values */
function varianceOfMean(values) {
  return squaresAround(mean(values), values) / (values.length - 1) / values.length;
}

/** @param {number} centre @param {number[]} values */
function squaresAround(centre, values) {
  return sum(values.map((value) => (value - centre) ** 2));
}

/** @param {number[]} values */
function mean(values) {
  return sum(values) / values.length;
}

/** @param {number[]} values */
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** @param {number} value */
function share(value) {
  return Math.min(Math.max(value, 0), 1);
}
