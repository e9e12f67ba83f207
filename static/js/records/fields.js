// The fields of a record: what each may hold, and its short form in storage.
// Browsers keep that form, so add fields and choices only at the end.

import { dayNumber, dayOf, END_OF_YEAR_9999 } from "../lib/dates.js";

/** @import {GameRecord} from "./store.js" */

/**
 * @typedef {object} Field
 * @property {string} wanted what it may hold, in words
 * @property {(value: any) => boolean} holds
 * @property {(value: any) => number} pack
 * @property {(packed: number) => unknown} unpack
 * @property {boolean} [isOptional]
 */

const ID = /^[0-9a-f]{16}$/;

export const GOALS = ["no-undo", "quick", "under-par"];
// From the least settled to the most.
export const RESULTS = ["playing", "abandoned", "lost", "won"];

/** @type {(...choices: unknown[]) => Field} */
const oneOf = (...choices) => ({
  wanted: choices.join(" or "),
  holds: (value) => choices.includes(value),
  pack: (value) => choices.indexOf(value),
  unpack: (packed) => choices[packed],
});

/** @type {(least: number, most: number) => Field} */
const whole = (least, most) => ({
  wanted: `a whole number from ${least} to ${most}`,
  holds: (value) => Number.isInteger(value) && value >= least && value <= most,
  pack: Math.round,
  unpack: (packed) => packed,
});

/** @type {(field: Field) => Field} */
const orNull = (field) => ({
  wanted: `${field.wanted}, or null`,
  holds: (value) => value === null || field.holds(value),
  pack: (value) => (value === null ? 0 : field.pack(value)),
  unpack: (packed) => (packed === 0 ? null : field.unpack(packed)),
});

/** @type {Field} */
const date = {
  wanted: "a date like 2026-01-31",
  holds: (value) => typeof value === "string" && dayOf(dayNumber(value)) === value,
  pack: dayNumber,
  unpack: dayOf,
};

/** @type {Field} */
const goals = {
  wanted: `a list of ${GOALS.join(", ")}`,
  holds: (value) =>
    Array.isArray(value) &&
    value.length <= GOALS.length &&
    value.every((goal) => GOALS.includes(goal)),
  pack: (value) => GOALS.reduce((bits, goal, bit) => bits | (value.includes(goal) << bit), 0),
  unpack: (bits) => GOALS.filter((_, bit) => (bits >> bit) & 1),
};

/**
 * A field that older records lack. It is stored as "-".
 * @type {(field: Field) => Field}
 */
const optional = (field) => ({
  ...field,
  holds: (value) => value === undefined || field.holds(value),
  isOptional: true,
});

const moment = whole(0, END_OF_YEAR_9999);

const FIELDS = Object.entries({
  revision: whole(0, 2 ** 31 - 1),
  kind: oneOf("daily", "random", "winnable", "link", "practice"),
  day: orNull(date),
  draw: oneOf(1, 3),
  rules: oneOf("standard", "classic"),
  scoring: oneOf("points", "vegas"),
  challenge: oneOf("none", "speed", "no-undo"),
  result: oneOf(...RESULTS),
  moves: whole(0, 1_000_000),
  ms: moment,
  score: whole(-1_000_000, 1_000_000),
  par: orNull(whole(1, 1_000_000)),
  goals,
  assisted: oneOf(false, true),
  begunDay: date,
  begunAt: moment,
  updatedAt: moment,
  best: optional(whole(1, 1_000_000)),
  zone: optional(whole(-1440, 1440)),
}).map(([name, field]) => ({ name, field }));
const REQUIRED = FIELDS.filter(({ field }) => !field.isOptional);
// Copying a whole record is quicker than adding its fields one by one.
const BLANK = Object.fromEntries([["id", ""], ...REQUIRED.map(({ name }) => [name, null])]);

/**
 * @param {any} record
 * @returns {string} why it is no record, or nothing if it is one
 */
export function faultIn(record) {
  if (typeof record?.id !== "string" || !ID.test(record.id)) {
    return "“id” must be 16 hexadecimal digits";
  }
  const wrong = FIELDS.find(({ name, field }) => !field.holds(record[name]));
  if (!wrong) return "";
  const { name, field } = wrong;
  if (record[name] === undefined) return `“${name}” is missing`;
  return `“${name}” is ${JSON.stringify(record[name]).slice(0, 30)}, but must be ${field.wanted}`;
}

/**
 * A fraction of the size of JSON, which is what lets 50,000 games fit in localStorage.
 * @param {Record<string, any>} record
 */
export function pack(record) {
  const words = FIELDS.map(({ name, field }) =>
    record[name] === undefined ? "-" : field.pack(record[name]).toString(36),
  );
  return words.join(" ").replace(/( -)+$/, "");
}

/**
 * @param {string} id
 * @param {unknown} packed
 * @returns {GameRecord | null} null if it is damaged
 */
export function unpack(id, packed) {
  if (typeof packed !== "string" || !/^[-0-9a-z ]+$/.test(packed)) return null;
  const words = packed.split(" ");
  if (words.length < REQUIRED.length) return null;
  /** @type {any} */
  const record = { ...BLANK, id };
  const isWhole = FIELDS.every(
    ({ name, field }, index) =>
      (field.isOptional && (words[index] ?? "-") === "-") ||
      field.holds((record[name] = field.unpack(parseInt(words[index], 36)))),
  );
  return isWhole && ID.test(id) ? record : null;
}
