// What the quick review found in each finished game. A summary belongs to whoever its record does,
// and goes when that goes. Together they keep within a set room, and the oldest give way.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, reportTrouble, write } from "../lib/storage.js";
import { message, sentences } from "../lib/words.js";
import { fieldFrom, wrongField } from "./fields.js";
import { MISTAKE_FIELDS, MISTAKES_IN_A_SUMMARY, SUMMARY_FIELDS } from "./schema.js";
import { isBlank, recordOf, Refusal } from "./store.js";

/** @import { Field } from "./fields.js" */
/** @import { Mistake, SummaryFigures } from "./schema.js" */
/** @typedef {SummaryFigures & { mistakes: Mistake[] }} Summary */
/**
 * A summary in storage: the mark of the account that has it, the values of its figures, and those
 * of each mistake.
 * @typedef {[mark: string, ...values: unknown[][]]} Packed
 */

// In characters. Browsers store about five million, and games under way need some of those.
const [ROOM_WITH_RECORDS, RECORD_SIZE, KEY_SIZE] = [4_500_000, 110, 36];
// Adding up their sizes takes a while in a long history.
const MEASURED_EVERY = 20;

const OF_A_SUMMARY = SUMMARY_FIELDS.map(fieldFrom);
const OF_A_MISTAKE = MISTAKE_FIELDS.map(fieldFrom);
const FIGURES = OF_A_SUMMARY.slice(1);
const ALWAYS_KEPT = OF_A_MISTAKE.filter(({ isOptional }) => !isOptional).length;

/**
 * @param {string} id
 * @returns {Summary | null}
 */
export function summaryOf(id) {
  const packed = read(KEYS.summary(id));
  if (packed === null) return null;
  const [, figures, ...mistakes] = isPacked(packed) ? packed : [];
  const summary = named(figures ?? [], FIGURES, { id });
  summary.mistakes = mistakes.map((values) => named(values, OF_A_MISTAKE, {}));
  if (!wrongPart(summary)) return summary;
  reportTrouble("damaged");
  return null;
}

/** @param {{ id: string }[]} records */
export const summariesOf = (records) => records.flatMap(({ id }) => summaryOf(id) ?? []);

/** Its luck and adjusted result add up to the result, but for rounding. @param {Summary} summary */
export const isOfAWin = ({ luck, adjusted }) => luck + adjusted >= 999;

/** @type {(id: string) => string | undefined} of the account that has it; undefined if there is none */
export const markOf = (id) => read(KEYS.summary(id))?.[0];

/**
 * @param {string} id
 * @param {string} mark
 */
export function setMark(id, mark) {
  const packed = read(KEYS.summary(id));
  if (isPacked(packed) && packed[0] !== mark) write(KEYS.summary(id), [mark, ...packed.slice(1)]);
}

/**
 * @param {unknown} list
 * @returns {Summary[]}
 * @throws {Refusal}
 */
export function checkedSummaries(list) {
  if (!Array.isArray(list)) throw new Refusal(message("Its summaries are not a list."));
  list.forEach((summary, index) => {
    const wrong = wrongPart(summary);
    if (!wrong) return;
    const places = { summary: index + 1, field: wrong.name };
    const fault = message("In summary %(summary)s, “%(field)s” is missing or impossible.", places);
    throw new Refusal(sentences(fault, wrong.advice()));
  });
  return list;
}

/**
 * Store those that are new here, as far as there is room.
 * @param {Summary[]} summaries
 * @param {string} mark of the account that has them
 */
export function putSummaries(summaries, mark = "") {
  const fresh = summaries.filter(({ id }) => isKeptGame(id) && markOf(id) === undefined);
  const offered = new Map(fresh.map((summary) => [summary.id, pack(summary, mark)]));
  const isPut = [...offered].every(([id, packed]) => write(KEYS.summary(id), packed));
  const isTimeToMeasure = fresh.length > 0 && storedIds().length % MEASURED_EVERY < fresh.length;
  if (!isPut || isTimeToMeasure) fit(new Map([...offered, ...stored()]));
}

/**
 * Import games, and then their summaries. A full store gives up any summaries for the games, so
 * those that were here are put back, the latest first, also if the import fails.
 * @template {object} Counts
 * @param {Summary[]} summaries
 * @param {() => Counts} importGames
 * @returns {Counts & { leftOut: number }} how many of all those summaries are not whole here now
 */
export function withRoomKept(summaries, importGames) {
  const held = stored();
  let counts;
  try {
    counts = importGames();
  } catch (error) {
    fit(held);
    throw error;
  }
  const all = new Map([...summaries.map((each) => entryOf(each)), ...held]);
  const kept = fit(all);
  const isWanted = (/** @type {string} */ id) => !held.has(id) || isKeptGame(id);
  const leftOut = [...all].filter(([id, packed]) => isWanted(id) && kept.get(id) !== packed);
  return { ...counts, leftOut: leftOut.length };
}

/**
 * Whether the statistics hold that game.
 * @param {string} id
 */
export function isKeptGame(id) {
  const record = recordOf(id);
  return Boolean(record) && !isBlank(record);
}

/**
 * Store what fits of these, in place of all others.
 * @param {Map<string, Packed>} all
 * @returns {Map<string, Packed>} what is stored
 */
function fit(all) {
  const latestFirst = [...all]
    .map(([id, packed]) => ({ id, packed, at: recordOf(id)?.updatedAt ?? 0 }))
    .filter(({ at }) => at)
    .sort((a, b) => b.at - a.at);
  let room = ROOM_WITH_RECORDS - RECORD_SIZE * keys(KEYS.record()).length;
  for (;;) {
    const kept = within(room, latestFirst);
    if (replaceStored(kept)) return kept;
    // This browser stores less than most. A fifth is left free for what is still to be saved.
    room = 0.8 * Math.min(room, totalSize(stored()));
  }
}

/**
 * The oldest lose their positions first, and go altogether only if that is not enough.
 * @param {number} room
 * @param {{ id: string, packed: Packed }[]} latestFirst
 */
function within(room, latestFirst) {
  const kept = new Map(latestFirst.map(({ id, packed }) => [id, packed]));
  let over = totalSize(kept) - room;
  // The latest games give the examples, so a tenth of the room stays whole.
  let whole = 0;
  const older = latestFirst.filter(({ packed }) => (whole += sizeOf(packed)) > room / 10).reverse();
  for (const { id, packed } of older) {
    if (over <= 0) break;
    const [mark, figures, ...mistakes] = packed;
    if (mistakes.every(({ length }) => length <= ALWAYS_KEPT)) continue;
    /** @type {Packed} */
    const short = [mark, figures, ...mistakes.map((values) => values.slice(0, ALWAYS_KEPT))];
    over -= sizeOf(packed) - sizeOf(short);
    kept.set(id, short);
  }
  for (const { id, packed } of older) {
    if (over <= 0) break;
    over -= sizeOf(kept.get(id) ?? packed);
    kept.delete(id);
  }
  return kept;
}

/** @param {Map<string, Packed>} kept */
function replaceStored(kept) {
  const old = stored();
  for (const id of storedIds()) if (!kept.has(id)) write(KEYS.summary(id), null);
  // Those that shrink come first, and make room for the new ones.
  const entries = [...kept];
  const changed = entries.filter(([id, packed]) => sizeOf(old.get(id) ?? packed) > sizeOf(packed));
  const added = entries.filter(([id]) => !old.has(id));
  return [...changed, ...added].every(([id, packed]) => write(KEYS.summary(id), packed));
}

const storedIds = () =>
  keys(KEYS.summary()).flatMap((key) =>
    key.startsWith(KEYS.summaryDue()) ? [] : key.slice(KEYS.summary().length),
  );

/** @returns {Map<string, Packed>} */
function stored() {
  const entries = storedIds().map((id) => /** @type {const} */ ([id, read(KEYS.summary(id))]));
  return new Map(entries.filter(([, packed]) => isPacked(packed)));
}

/** @param {Packed} packed */
const sizeOf = (packed) => KEY_SIZE + JSON.stringify(packed).length;

/** @param {Map<string, Packed>} summaries */
const totalSize = (summaries) => [...summaries.values()].reduce((sum, one) => sum + sizeOf(one), 0);

/** @type {(summary: Summary) => [string, Packed]} */
const entryOf = (summary) => [summary.id, pack(summary, "")];

/** @type {(summary: Summary, mark: string) => Packed} */
function pack(summary, mark) {
  /** @type {(object: Record<string, unknown>, fields: Field[]) => unknown[]} */
  const listed = (object, fields) => {
    const values = fields.map(({ name }) => object[name]);
    return values.includes(undefined) ? values.slice(0, values.indexOf(undefined)) : values;
  };
  const mistakes = summary.mistakes.map((mistake) => listed(mistake, OF_A_MISTAKE));
  return [mark, listed(summary, FIGURES), ...mistakes];
}

/** @type {(value: any) => value is Packed} */
const isPacked = (value) => Array.isArray(value) && value.slice(1).every(Array.isArray);

/** @type {(values: unknown[], fields: Field[], object: any) => any} */
function named(values, fields, object) {
  fields.forEach(({ name }, index) => index < values.length && (object[name] = values[index]));
  return object;
}

/**
 * @param {any} summary
 * @returns {Pick<Field, "name" | "advice"> | undefined}
 */
function wrongPart(summary) {
  const wrong = wrongField(summary, OF_A_SUMMARY);
  if (wrong) return wrong;
  const { mistakes } = summary;
  if (Array.isArray(mistakes) && mistakes.length <= MISTAKES_IN_A_SUMMARY)
    return mistakes.map((mistake) => wrongField(mistake, OF_A_MISTAKE)).find(Boolean);
  const most = MISTAKES_IN_A_SUMMARY;
  return {
    name: "mistakes",
    advice: () => message("It must be a list of up to %(most)s.", { most }),
  };
}
