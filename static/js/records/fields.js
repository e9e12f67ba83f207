// What each field of a record or a note may hold, and a record's short form in storage.
// The fields themselves are listed in solitaire_site/players/fields.py.

import { dayNumber, dayOf } from "../lib/dates.js";
import { message, sentences, series } from "../lib/words.js";
import { CHOSEN_PASSES, NOTE_FIELDS, RECORD_FIELDS } from "./schema.js";

/** @import {Note} from "./schema.js" */
/** @import {GameRecord} from "./store.js" */

/**
 * @typedef {object} Type
 * @property {(value: any) => boolean} holds
 * @property {() => string} advice a sentence that says what it may hold
 * @property {(value: any) => number} pack
 * @property {(packed: number) => unknown} unpack
 */
/** @typedef {Type & { name: string, isOptional: boolean }} Field */

/** @type {Record<string, (details: any) => Type>} by the names of the classes in fields.py */
const TYPES = {
  Whole: ({ least, most }) => ({
    holds: (value) => Number.isInteger(value) && value >= least && value <= most,
    advice: () => message("It must be a whole number from %(least)s to %(most)s.", { least, most }),
    pack: Math.round,
    unpack: (packed) => packed,
  }),
  OneOf: ({ choices }) => ({
    holds: (value) => choices.includes(value),
    advice: () => message("It must be one of these: %(choices)s.", { choices: inJson(choices) }),
    pack: (value) => choices.indexOf(value),
    unpack: (packed) => choices[packed],
  }),
  SomeOf: (/** @type {{ choices: string[] }} */ { choices }) => ({
    holds: (value) =>
      Array.isArray(value) &&
      value.length <= choices.length &&
      value.every((each) => choices.includes(each)),
    advice: () =>
      message("It must be a list of some of these: %(choices)s.", { choices: inJson(choices) }),
    pack: (value) => choices.reduce((bits, each, bit) => bits | (value.includes(each) << bit), 0),
    unpack: (bits) => choices.filter((_, bit) => (bits >> bit) & 1),
  }),
  Day: () => ({
    holds: (value) => typeof value === "string" && dayOf(dayNumber(value)) === value,
    advice: () => message("It must be a date like 2026-01-31."),
    pack: dayNumber,
    unpack: dayOf,
  }),
  // Text has no short form. A record's only text is its id, which is in its key.
  Text: ({ pattern }) => {
    const form = new RegExp(`^(?:${pattern})$`);
    return {
      holds: (value) => typeof value === "string" && form.test(value),
      advice: () => message("It must be text that matches %(pattern)s.", { pattern }),
      pack: () => NaN,
      unpack: () => undefined,
    };
  },
};

/** @param {unknown[]} values */
const inJson = (values) => series(values.map((value) => JSON.stringify(value)));

/**
 * Null is stored as 0, and an optional field that is absent as "-".
 * @param {{ name: string, type: string, nullable?: boolean, optional?: boolean }} listed
 * @returns {Field}
 */
export function fieldFrom(listed) {
  const { name, nullable = false, optional = false } = listed;
  const type = TYPES[listed.type](listed);
  return {
    name,
    isOptional: optional,
    advice: type.advice,
    holds: (value) =>
      value === undefined ? optional : value === null ? nullable : type.holds(value),
    pack: (value) => (value === null ? 0 : type.pack(value)),
    unpack: (packed) => (nullable && packed === 0 ? null : type.unpack(packed)),
  };
}

const OF_A_NOTE = NOTE_FIELDS.map(fieldFrom);
const OF_A_RECORD = RECORD_FIELDS.map(fieldFrom);
const [ID, ...PACKED] = OF_A_RECORD;
const REQUIRED = PACKED.filter(({ isOptional }) => !isOptional);
// Copying a whole record is quicker than adding its fields one by one.
const BLANK = Object.fromEntries([ID, ...REQUIRED].map(({ name }) => [name, null]));

/** @type {(offered: any, fields: Field[]) => Field | undefined} */
export const wrongField = (offered, fields) =>
  fields.find(({ name, holds }) => !holds(offered?.[name]));

/** @param {GameRecord} record */
const hasKnownVariant = ({ draw, rules, passes }) =>
  passes === undefined ||
  CHOSEN_PASSES.some((known) => known[0] === draw && known[1] === rules && known[2] === passes);

/**
 * @param {any} record
 * @param {number} game its place in a list, from 1
 * @returns {string} why it is no record, or nothing if it is one
 */
export function faultIn(record, game) {
  const wrong = wrongField(record, OF_A_RECORD);
  if (!wrong && hasKnownVariant(record)) return "";
  const field = wrong?.name ?? "passes";
  const value = JSON.stringify(record?.[field])?.slice(0, 30);
  if (!value) return message("In game %(game)s, “%(field)s” is missing.", { game, field });
  return sentences(
    message("In game %(game)s, “%(field)s” is %(value)s.", { game, field, value }),
    wrong?.advice() ?? message("That limit cannot be chosen with the game’s draw and rule book."),
  );
}

/**
 * @param {any} note
 * @param {number} puzzle its place in a list, from 1
 * @returns {string} why it is no note, or nothing if it is one
 */
export function faultInNote(note, puzzle) {
  const wrong = wrongField(note, OF_A_NOTE);
  if (!wrong) return "";
  const places = { puzzle, field: wrong.name };
  const fault = message("In puzzle %(puzzle)s, “%(field)s” is missing or impossible.", places);
  return sentences(fault, wrong.advice());
}

/**
 * @param {any} value
 * @returns {Note | null} without any other keys
 */
export function asNote(value) {
  if (wrongField(value, OF_A_NOTE)) return null;
  return /** @type {Note} */ (Object.fromEntries(OF_A_NOTE.map(({ name }) => [name, value[name]])));
}

/**
 * A fraction of the size of JSON, which is what lets 50,000 games fit in localStorage.
 * @param {Record<string, any>} record
 */
export function pack(record) {
  const words = PACKED.map((field) =>
    record[field.name] === undefined ? "-" : field.pack(record[field.name]).toString(36),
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
  const isWhole = PACKED.every(
    (field, index) =>
      (field.isOptional && (words[index] ?? "-") === "-") ||
      field.holds((record[field.name] = field.unpack(parseInt(words[index], 36)))),
  );
  return isWhole && ID.holds(id) && hasKnownVariant(record) ? record : null;
}
