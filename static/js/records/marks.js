// What became of each daily: the best of the games played on it, with any options.

import { inContext, message, plural, series } from "../lib/words.js";
import { starsOf } from "./figures.js";

/** @import {GameRecord} from "./store.js" */
/** @typedef {keyof typeof MARK_NAMES} Mark */

// From the least to the best.
export const MARK_NAMES = {
  tried: inContext("what became of a daily", "played"),
  won: inContext("what became of a daily", "won"),
  "under-par": inContext("what became of a daily", "won under par"),
};
const ORDER = Object.keys(MARK_NAMES);

/** @param {GameRecord[]} records */
export function marksByDay(records) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const record of records) {
    if (record.kind !== "daily" || !record.day) continue;
    const mark = markOf(record);
    if (ORDER.indexOf(mark) > ORDER.indexOf(marks.get(record.day) ?? ""))
      marks.set(record.day, mark);
  }
  return marks;
}

/**
 * The most stars won on each date.
 * @param {GameRecord[]} records
 */
export function starsByDay(records) {
  /** @type {Map<string, number>} */
  const stars = new Map();
  for (const record of records) {
    const { kind, day } = record;
    if (kind === "daily" && day) stars.set(day, Math.max(stars.get(day) ?? 0, starsOf(record)));
  }
  return stars;
}

/** @param {(Mark | undefined)[]} marks those of every day of a month */
export const earnsTrophy = (marks) => marks.every((mark) => mark && mark !== "tried");

/** @param {(Mark | undefined)[]} marks those of some days */
export function marksInWords(marks) {
  /** @param {Mark[]} wanted */
  const count = (...wanted) => marks.filter((mark) => mark && wanted.includes(mark)).length;
  const won = count("won", "under-par");
  const [underPar, tried] = [count("under-par"), count("tried")];
  const parts = [
    // Translators: it counts dailies.
    won && plural("%(count)s won", "%(count)s won", won),
    // Translators: `dailies` is a number.
    underPar && inContext("a count of dailies", "%(dailies)s under par", { dailies: underPar }),
    tried && plural("%(count)s played but not won", "%(count)s played but not won", tried),
  ];
  return series(parts.map((part) => part || "")) || message("none played");
}

/**
 * @param {GameRecord} record
 * @returns {Mark}
 */
function markOf({ result, assisted, moves, par }) {
  if (result !== "won") return "tried";
  return !assisted && moves < (par ?? 0) ? "under-par" : "won";
}
