// What became of each daily: the best of the games played on it, with any options.

import { number } from "../lib/format.js";
import { starsOf } from "./figures.js";

/** @import {GameRecord} from "./store.js" */
/** @typedef {keyof typeof MARK_NAMES} Mark */

// From the least to the best.
export const MARK_NAMES = {
  tried: "played",
  assisted: "won, assisted",
  won: "won",
  "under-par": "won under par",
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
  const parts = {
    won: count("assisted", "won", "under-par"),
    "under par": count("under-par"),
    assisted: count("assisted"),
    "played but not won": count("tried"),
  };
  const said = Object.entries(parts).filter(([, days]) => days);
  return said.map(([name, days]) => `${number(days)} ${name}`).join(", ") || "none played";
}

/**
 * @param {GameRecord} record
 * @returns {Mark}
 */
function markOf({ result, assisted, moves, par }) {
  if (result !== "won") return "tried";
  if (assisted) return "assisted";
  return moves < (par ?? 0) ? "under-par" : "won";
}
