// Moves against par over time: a chart, a sentence, and the same figures as a table.

import { byId, html, svg } from "../lib/dom.js";
import { againstPar, shortDate, shortMonth } from "../lib/format.js";
import { message, number, plural, sentences, series } from "../lib/words.js";
import { isWin } from "../records/figures.js";

/** @import {GameRecord} from "../records/store.js" */
/** @typedef {{label: string, over: number, note: string, assisted?: boolean}} Point */

const LATEST_WINS = 30;
const HEIGHT = 220;
const MARGIN = { top: 14, bottom: 32, left: 40, right: 8 };

/** @param {GameRecord} record */
const overPar = (record) => record.moves - (record.par ?? 0);

/** @param {GameRecord[]} wins */
const meanOverPar = (wins) => wins.reduce((sum, win) => sum + overPar(win), 0) / wins.length;

/**
 * @param {GameRecord[]} records
 * @param {boolean} byMonth
 */
export function drawChart(records, byMonth) {
  const all = records.filter((record) => isWin(record) && record.par !== null);
  const wins = byMonth ? all : all.slice(-LATEST_WINS);
  byId("with-chart").hidden = all.length < 2;
  if (all.length < 2) return;
  const isOneMonth = all.every((win) => win.begunDay.startsWith(all[0].begunDay.slice(0, 7)));
  byId("chart-span").hidden = isOneMonth && all.length <= LATEST_WINS && !byMonth;
  const points = byMonth ? monthPoints(wins) : wins.map(winPoint);
  byId("chart-summary").textContent = summary(wins, wins.length < all.length);
  byId("chart").replaceChildren(...drawing(points, byId("chart").getBoundingClientRect().width));
  byId("chart-rows").replaceChildren(...points.map(row));
}

/**
 * @param {GameRecord[]} wins
 * @param {boolean} areLatest there are earlier ones
 */
function summary(wins, areLatest) {
  const under = wins.filter((win) => overPar(win) < 0).length;
  const mean = meanOverPar(wins);
  const size = Number(Math.abs(mean).toFixed(1));
  return sentences(
    areLatest
      ? plural(
          "Your latest %(count)s win with a par: %(under)s under par.",
          "Your latest %(count)s wins with a par: %(under)s under par.",
          wins.length,
          { under },
        )
      : plural(
          "%(count)s win with a par: %(under)s under par.",
          "%(count)s wins with a par: %(under)s under par.",
          wins.length,
          { under },
        ),
    !size && message("On average exactly par."),
    size > 0 &&
      mean < 0 &&
      plural("On average %(count)s under par.", "On average %(count)s under par.", size),
    size > 0 &&
      mean > 0 &&
      plural("On average %(count)s over par.", "On average %(count)s over par.", size),
  );
}

/**
 * @param {GameRecord} win
 * @returns {Point}
 */
function winPoint(win) {
  const note = win.assisted
    ? plural("%(count)s move, with hints", "%(count)s moves, with hints", win.moves)
    : plural("%(count)s move", "%(count)s moves", win.moves);
  return { label: shortDate(win.begunDay), over: overPar(win), note, assisted: win.assisted };
}

/**
 * @param {GameRecord[]} wins
 * @returns {Point[]}
 */
function monthPoints(wins) {
  /** @type {Record<string, GameRecord[]>} */
  const months = {};
  for (const win of wins) (months[win.begunDay.slice(0, 7)] ??= []).push(win);
  return Object.keys(months)
    .sort()
    .map((month) => {
      const assisted = months[month].filter((win) => win.assisted).length;
      const note = series([
        plural("%(count)s win", "%(count)s wins", months[month].length),
        assisted ? plural("%(count)s with hints", "%(count)s with hints", assisted) : "",
      ]);
      return { label: shortMonth(month), over: meanOverPar(months[month]), note };
    });
}

/** @param {Point} point */
function row({ label, over, note }) {
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, label),
    html("td", {}, againstPar(over)),
    html("td", {}, note),
  );
}

/**
 * @param {Point[]} points
 * @param {number} width
 */
function drawing(points, width) {
  const ticks = ticksAround(points.map((point) => point.over));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const right = width - MARGIN.right;
  const left = Math.max(MARGIN.left, widthOf(message("Par")) + 10);
  const pitch = (right - left) / points.length;
  const radius = Math.max(2, Math.min(5.5, pitch * 0.4));
  /** @param {number} over */
  const yOf = (over) =>
    MARGIN.top + ((high - over) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const grid = ticks.flatMap((tick) => [
    svg("path", { class: tick ? "rule" : "par-line", d: `M${left} ${yOf(tick)}H${right}` }),
    caption(
      tick ? `${tick > 0 ? "+" : ""}${number(tick)}` : message("Par"),
      left - 8,
      yOf(tick) + 4,
      "end",
    ),
  ]);
  const pins = points.map((point, index) => {
    const [x, y] = [left + (index + 0.5) * pitch, yOf(point.over)];
    return svg(
      "g",
      { class: `pin ${point.over < 0 ? "under" : "over"}${point.assisted ? " hollow" : ""}` },
      svg(
        "title",
        {},
        message("%(date)s: %(result)s (%(note)s)", {
          date: point.label,
          result: againstPar(point.over),
          note: point.note,
        }),
      ),
      svg("path", { d: `M${x} ${yOf(0)}V${y}` }),
      svg("circle", { cx: x, cy: y, r: radius }),
    );
  });
  const [first, last] = [points[0].label, points[points.length - 1].label];
  // Long dates take the room under the scale too.
  const start = Math.min(left, Math.max(0, right - widthOf(first) - widthOf(last) - 20));
  const dates =
    first === last
      ? [caption(first, (left + right) / 2, HEIGHT - 6, "middle")]
      : [caption(first, start, HEIGHT - 6, "start"), caption(last, right, HEIGHT - 6, "end")];
  return [...grid, ...pins, ...dates];
}

/** @param {string} text in the chart's font, which stats.css sets */
function widthOf(text) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  pen.font = "12px system-ui, sans-serif";
  return pen.measureText(text).width;
}

/** @type {(text: string, x: number, y: number, anchor: string) => SVGElement} */
function caption(text, x, y, anchor) {
  return svg("text", { x, y, "text-anchor": anchor }, text);
}

/**
 * Round figures that span the values, with par among them and a little room on each side of it.
 * @param {number[]} values
 */
function ticksAround(values) {
  const [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const rough = Math.max(5, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}
