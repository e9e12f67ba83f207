// Whether the player is getting better: a sentence, and a chart of the skill as games were added.

import { byId, svg } from "../lib/dom.js";
import { message, number, plural, sentences } from "../lib/words.js";
import { GAMES_FOR_TREND, LEAST_FOR_A_TREND, skillOf } from "../records/skill.js";
import { figure, inShares, skillFigure, VEGAS_PRIZE, VEGAS_STAKE } from "./kinds.js";

/** @import { Kind } from "./kinds.js" */
/** @typedef {ReturnType<typeof skillOf> & { after: number }} Point */

const LEAST_FOR_A_CHART = 3;
const POINTS = 60;
const HEIGHT = 220;
const MARGIN = { top: 12, bottom: 26, left: 46, right: 10 };

/** @param {Kind} kind */
export function drawTrend(kind) {
  const games = inShares(kind.counted);
  byId("with-trend").hidden = games.length < LEAST_FOR_A_CHART;
  if (games.length < LEAST_FOR_A_CHART) return;
  const count = Math.min(games.length, POINTS);
  const points = Array.from({ length: count }, (_, index) => {
    const after = 1 + Math.round((index * (games.length - 1)) / (count - 1));
    return { ...skillOf(games.slice(0, after), kind.rules), after };
  });
  byId("trend-words").textContent = trendWords(kind, games, points[count - 1].trend);
  const chart = byId("chart");
  const told = [...new Set([0, count >> 1, count - 1])].map((index) => {
    const { after, skill } = points[index];
    return plural("After %(count)s game: %(skill)s.", "After %(count)s games: %(skill)s.", after, {
      skill: skillFigure(kind, skill),
    });
  });
  chart.ariaLabel = sentences(message("Chart of your skill."), ...told);
  const { width } = chart.getBoundingClientRect();
  chart.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
  chart.replaceChildren(...drawing(kind, points, width));
}

/** @type {(kind: Kind, games: ReturnType<typeof inShares>, trend: string | null) => string} */
function trendWords(kind, games, trend) {
  if (!trend) {
    return plural(
      "It is too soon to tell. Play %(count)s more game to find out.",
      "It is too soon to tell. Play %(count)s more games to find out.",
      LEAST_FOR_A_TREND - games.length,
    );
  }
  const compared = games.slice(-GAMES_FOR_TREND);
  const half = compared.length >> 1;
  const [before, now] = [compared.slice(0, half), compared.slice(half)].map((part) =>
    skillFigure(kind, skillOf(part, kind.rules).skill),
  );
  const halves = plural(
    "Your skill was %(now)s in your latest %(count)s game, and %(before)s before that.",
    "Your skill was %(now)s in your latest %(count)s games, and %(before)s before that.",
    compared.length - half,
    { now, before },
  );
  // Translators: answers "Are you getting better?".
  if (trend === "rising") return sentences(message("Yes, you are."), halves);
  // Translators: answers "Are you getting better?".
  if (trend === "falling") return sentences(message("Not lately."), halves);
  const couldBeChance = now !== before && message("That much could be chance.");
  return sentences(message("You are holding steady."), halves, couldBeChance);
}

/** @type {(kind: Kind, points: Point[], width: number) => SVGElement[]} */
function drawing(kind, points, width) {
  const last = points[points.length - 1];
  // The first games' range is wide, and would flatten the rest.
  const settled = points.slice(points.length >> 3);
  const ticks = ticksAround(
    kind,
    Math.min(last.coach, ...settled.map(({ low }) => low)),
    Math.max(last.coach, ...settled.map(({ high }) => high)),
  );
  const [least, most] = [ticks[0], ticks[ticks.length - 1]];
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (/** @type {number} */ after) =>
    left + ((right - left) * (after - 1)) / (last.after - 1);
  /** @param {number} share */
  const y = (share) =>
    bottom - (bottom - MARGIN.top) * Math.min(Math.max((share - least) / (most - least), 0), 1);
  const path = (/** @type {"skill" | "low" | "high"} */ name) =>
    points.map((point) => `${x(point.after).toFixed(1)},${y(point[name]).toFixed(1)}`);
  /** @type {(share: number, className: string) => SVGElement} */
  const level = (share, className) =>
    svg("line", { class: className, x1: left, x2: right, y1: y(share), y2: y(share) });
  /** @type {(text: string, atX: number, atY: number, anchor: string) => SVGElement} */
  const label = (text, atX, atY, anchor) =>
    svg("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  const isCoachAbove = last.coach >= last.skill && y(last.coach) > MARGIN.top + 6;
  return [
    ...ticks.flatMap((share) => [
      level(share, "rule"),
      label(figure(kind, share), left - 8, y(share) + 4, "end"),
    ]),
    svg("polygon", {
      class: "band",
      points: [...path("high"), ...path("low").reverse()].join(" "),
    }),
    level(last.coach, "coach-line"),
    // Translators: a noun: the program that gives hints and reviews.
    label(message("Coach"), right, y(last.coach) + (isCoachAbove ? -6 : 15), "end"),
    svg("polyline", { class: "course", points: path("skill").join(" ") }),
    svg("circle", { cx: right, cy: y(last.skill), r: 4.5 }),
    ...[1, last.after].map((after, index) => {
      const text = message("Game %(number)s", { number: number(after) });
      return label(text, x(after), HEIGHT - 6, index ? "end" : "start");
    }),
  ];
}

/**
 * Shares whose figures are round, from one at or below `least` to one at or above `most`.
 * @type {(kind: Kind, least: number, most: number) => number[]}
 */
function ticksAround({ isVegas }, least, most) {
  const [scale, zero] = isVegas ? [VEGAS_PRIZE, VEGAS_STAKE] : [100, 0];
  const [from, to] = [least, most].map((share) => share * scale - zero);
  const step = [1, 2, 5, 10, 20, 25, 50].find((size) => (to - from) / size <= 4) ?? 100;
  const [first, final] = [Math.floor(from / step), Math.ceil(to / step)];
  const length = Math.max(final - first, 1) + 1;
  return Array.from({ length }, (_, index) => ((first + index) * step + zero) / scale);
}
