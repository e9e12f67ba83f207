// One note for each puzzle that was tried or kept. An owner is an account's key, or GUEST.

import { END_OF_YEAR_9999 } from "../lib/dates.js";
import { keys, read, write } from "../lib/storage.js";
import { Refusal } from "./store.js";

/**
 * @typedef {object} Note
 * @property {string} code
 * @property {string} theme empty for a kept mistake
 * @property {number} level 0 for a kept mistake
 * @property {number} at when it was tried or kept, in milliseconds since 1970
 * @property {boolean} right
 * @property {string} cards the position of a kept mistake; otherwise empty
 * @property {number} due when a kept mistake comes back; 0 once it has been solved
 */

export const GUEST = "guest";
export const DAYS_UNTIL_DUE = 3;

const TEXTS = { code: /^[0-9a-z]{13}$/, theme: /^[a-z-]{0,16}$/, cards: /^[\w \n:?()-]{0,500}$/ };
const NUMBERS = { level: 9999, at: END_OF_YEAR_9999, due: END_OF_YEAR_9999 };

/** @type {(owner: string, code?: string) => string} */
const keyOf = (owner, code = "") => `puzzle:${owner}:${code}`;

/**
 * @param {any} value
 * @returns {Note | null} without any other keys
 */
function asNote(value) {
  const isSound =
    typeof value?.right === "boolean" &&
    Object.entries(TEXTS).every(
      ([name, form]) => typeof value[name] === "string" && form.test(value[name]),
    ) &&
    Object.entries(NUMBERS).every(
      ([name, most]) => Number.isInteger(value[name]) && value[name] >= 0 && value[name] <= most,
    );
  if (!isSound) return null;
  const { code, theme, level, at, right, cards, due } = value;
  return { code, theme, level, at, right, cards, due };
}

/** @type {(owner: string, code: string) => Note | null} */
export const noteOf = (owner, code) => asNote(read(keyOf(owner, code)));

/** @type {(owner: string) => Note[]} the oldest first */
export const notesOf = (owner) =>
  keys(keyOf(owner))
    .flatMap((key) => asNote(read(key)) ?? [])
    .sort((a, b) => a.at - b.at || (a.code < b.code ? -1 : 1));

/** @type {(owner: string) => Note[]} those that the account may lack */
export const unsentNotes = (owner) =>
  notesOf(owner).filter(({ code }) => !read(keyOf(owner, code)).isSent);

/**
 * Store a note, unless the one that is here stands: of a site's puzzle the first try counts, and
 * of a kept mistake the last.
 * @param {string} owner
 * @param {Note} note
 * @param {boolean} isSent the account has it
 * @returns {boolean} false if storage refused it
 */
export function putNote(owner, note, isSent = false) {
  const old = noteOf(owner, note.code);
  const stands = old && (note.cards ? old.at > note.at : old.at < note.at);
  if (stands || (old?.at === note.at && !isSent)) return true;
  return write(keyOf(owner, note.code), { ...note, isSent });
}

/** @type {(owner: string, code: string, cards: string, now: number, right?: boolean) => boolean} */
export function keepMistake(owner, code, cards, now, right = false) {
  const due = right ? 0 : now + DAYS_UNTIL_DUE * 86_400_000;
  return putNote(owner, { code, theme: "", level: 0, at: now, right, cards, due });
}

/**
 * @param {unknown} list
 * @returns {Note[]}
 * @throws {Refusal}
 */
export function checkedNotes(list) {
  if (!Array.isArray(list)) throw new Refusal("Its puzzles are not a list.");
  return list.map((value, index) => {
    const note = asNote(value);
    if (!note) throw new Refusal(`Puzzle ${index + 1} is damaged.`);
    return note;
  });
}

/**
 * @param {string} from
 * @param {string} to
 */
export function handOver(from, to) {
  for (const note of notesOf(from)) if (putNote(to, note)) write(keyOf(from, note.code), null);
  write(cursorKey(from), null);
}

/**
 * Remove what the account is known to have.
 * @param {string} account
 */
export function removeSent(account) {
  for (const key of keys(keyOf(account))) if (read(key)?.isSent) write(key, null);
  write(cursorKey(account), null);
}

/** @param {string} account */
export function markUnsent(account) {
  for (const note of notesOf(account)) write(keyOf(account, note.code), note);
}

/** @param {string} account */
export const cursorKey = (account) => `puzzle-cursor:${account}`;
