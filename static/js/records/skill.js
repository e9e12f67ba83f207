// What a player's summaries add up to. This is a copy of solver/coach/skill.py, which says why.
// Each function takes games of one variant and aim, the oldest first.

import { YARDSTICKS } from "./schema.js";

/**
 * @typedef {object} Summed
 * @property {number} adjusted
 * @property {number} [tilt]
 * @property {number} ease
 * @property {{ cost: number, habit: string }[]} mistakes the habit is empty if there is none
 */

const GAMES_FOR_SKILL = 1000;
export const GAMES_FOR_TREND = 200;
export const GAMES_FOR_HABITS = 100;
export const LEAST_FOR_A_TREND = 20;
const ERRORS = 1.96;
const GAMES_OF_USUAL_SPREAD = 4;
const EASE_SLOPE_SPREAD = 0.05;
const TILT_SLOPE_SPREAD = 2;

/**
 * The mean result on random deals, with its 95% range.
 * @param {Summed[]} games
 * @param {{ draw: number, passes?: number | null, aim?: string }} table `passes` is the real limit
 */
export function skillOf(games, { draw, passes, aim = "win" }) {
  const { coach } = YARDSTICKS[`${draw} ${passes ?? 0} ${aim}`];
  const usual = (coach * (1 - coach)) / 3;
  const { results, doubt } = onAverageDeals(games.slice(-GAMES_FOR_SKILL), usual);
  const count = results.length + 1;
  const centre = (sum(results) + coach / 2) / count;
  const squares = sum(results.map((one) => (one - centre) ** 2)) + GAMES_OF_USUAL_SPREAD * usual;
  const variance = squares / (results.length + GAMES_OF_USUAL_SPREAD);
  const error = ERRORS * Math.sqrt(variance * (1 / count + doubt));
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
 * The adjusted results, less what tilt and ease explain of them by a ridge regression.
 * @param {Summed[]} games
 * @param {number} usual
 */
function onAverageDeals(games, usual) {
  if (!games.length) return { results: [], doubt: 0 };
  const [tilts, eases] = [games.map((game) => game.tilt ?? 0), games.map((game) => game.ease)];
  const results = games.map((game) => game.adjusted);
  const first = products(tilts, tilts) + usual / TILT_SLOPE_SPREAD ** 2;
  const second = products(eases, eases) + usual / EASE_SLOPE_SPREAD ** 2;
  const both = products(tilts, eases);
  const size = first * second - both * both;
  /** @param {number} one @param {number} other */
  const solved = (one, other) => [
    (second * one - both * other) / size,
    (first * other - both * one) / size,
  ];
  const [byTilt, byEase] = solved(products(tilts, results), products(eases, results));
  const [ofTilt, ofEase] = solved(mean(tilts), mean(eases));
  return {
    results: results.map((result, at) => result - byTilt * tilts[at] - byEase * eases[at]),
    doubt: mean(tilts) * ofTilt + mean(eases) * ofEase,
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
  return products(values, values) / (values.length - 1) / values.length;
}

/** @param {number[]} first @param {number[]} second */
function products(first, second) {
  const [firstMean, secondMean] = [mean(first), mean(second)];
  return sum(first.map((value, at) => (value - firstMean) * (second[at] - secondMean)));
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
