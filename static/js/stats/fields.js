// The fields of a record: what each may hold, and its short form in storage.
// Browsers keep that form, so add fields and choices only at the end.

/** @import {GameRecord} from "./records.js" */

/**
 * @typedef {object} Field
 * @property {string} wanted what it may hold, in words
 * @property {(value: any) => boolean} holds
 * @property {(value: any) => number} pack
 * @property {(packed: number) => unknown} unpack
 */

const DAY_MS = 86_400_000;
const END_OF_YEAR_9999 = 253_402_300_799_999;

export const GOALS = ["no-undo", "quick", "under-par"];
// From the least settled to the most.
export const RESULTS = ["playing", "abandoned", "lost", "won"];

/** @param {string} day like 2026-01-31 */
export const dayNumber = (day) => Date.parse(day) / DAY_MS;

/** @type {Map<number, string>} */
const spelledDays = new Map();

/** @param {number} number days since 1970 */
export function dayOf(number) {
  let day = spelledDays.get(number);
  if (!day) spelledDays.set(number, (day = new Date(number * DAY_MS).toISOString().slice(0, 10)));
  return day;
}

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
  holds: (value) =>
    typeof value === "string" &&
    Date.parse(value) >= 0 &&
    dayOf(Math.floor(dayNumber(value))) === value,
  pack: dayNumber,
  unpack: (packed) =>
    packed * DAY_MS <= END_OF_YEAR_9999 && packed >= 0 ? dayOf(packed) : undefined,
};

/** @type {Field} */
const goals = {
  wanted: `a list of ${GOALS.join(", ")}`,
  holds: (value) => Array.isArray(value) && value.every((goal) => GOALS.includes(goal)),
  pack: (value) => GOALS.reduce((bits, goal, bit) => bits | (value.includes(goal) << bit), 0),
  unpack: (bits) => GOALS.filter((_, bit) => (bits >> bit) & 1),
};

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
});

/**
 * @param {any} record
 * @returns {string} why it is no record, or nothing if it is one
 */
export function faultIn(record) {
  if (typeof record?.id !== "string" || !/^[0-9a-f]{16}$/.test(record.id)) {
    return "“id” must be 16 hexadecimal digits";
  }
  const wrong = FIELDS.find(([name, field]) => !field.holds(record[name]));
  if (!wrong) return "";
  const [name, { wanted }] = wrong;
  if (record[name] === undefined) return `“${name}” is missing`;
  return `“${name}” is ${JSON.stringify(record[name]).slice(0, 30)}, but must be ${wanted}`;
}

/**
 * A fifth the size of JSON, which is what lets 50,000 games fit in localStorage.
 * @param {Record<string, any>} record
 */
export function pack(record) {
  return FIELDS.map(([name, field]) => field.pack(record[name]).toString(36)).join(" ");
}

/**
 * @param {string} id
 * @param {unknown} packed
 * @returns {GameRecord | null} null if it is damaged
 */
export function unpack(id, packed) {
  if (typeof packed !== "string" || !/^[-0-9a-z ]+$/.test(packed)) return null;
  const words = packed.split(" ");
  /** @type {any} */
  const record = { id };
  FIELDS.forEach(
    ([name, field], index) => (record[name] = field.unpack(parseInt(words[index], 36))),
  );
  return words.length >= FIELDS.length && !faultIn(record) ? record : null;
}
