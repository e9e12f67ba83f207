// One note for each puzzle that was tried or kept. An owner is an account's key, or GUEST.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { asNote, faultInNote } from "./fields.js";
import { Refusal } from "./store.js";

/** @typedef {import("./schema.js").Note} Note */

export const GUEST = "guest";
export const DAYS_UNTIL_DUE = 3;

/** @type {(owner: string, code: string) => Note | null} */
export const noteOf = (owner, code) => asNote(read(KEYS.puzzle(owner, code)));

/** @type {(owner: string) => Note[]} the oldest first */
export const notesOf = (owner) =>
  keys(KEYS.puzzle(owner))
    .flatMap((key) => asNote(read(key)) ?? [])
    .sort((a, b) => a.at - b.at || (a.code < b.code ? -1 : 1));

/** @type {(owner: string) => Note[]} those that the account may lack */
export const unsentNotes = (owner) =>
  notesOf(owner).filter(({ code }) => !read(KEYS.puzzle(owner, code)).isSent);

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
  return write(KEYS.puzzle(owner, note.code), { ...note, isSent });
}

/** @type {(owner: string, puzzle: Pick<Note, "code" | "theme" | "level">, now: number, right: boolean) => boolean} */
export function noteTry(owner, { code, theme, level }, now, right) {
  return putNote(owner, { code, theme, level, at: now, right, cards: "", due: 0 });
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
  if (!Array.isArray(list)) throw new Refusal(message("Its puzzles are not a list."));
  return list.map((value, index) => {
    const note = asNote(value);
    if (!note) throw new Refusal(faultInNote(value, index + 1));
    return note;
  });
}

/**
 * @param {string} from
 * @param {string} to
 */
export function handOver(from, to) {
  for (const note of notesOf(from))
    if (putNote(to, note)) write(KEYS.puzzle(from, note.code), null);
  write(KEYS.puzzleCursor(from), null);
}

/**
 * Remove what the account is known to have.
 * @param {string} account
 */
export function removeSent(account) {
  for (const key of keys(KEYS.puzzle(account))) if (read(key)?.isSent) write(key, null);
  write(KEYS.puzzleCursor(account), null);
}

/** @param {string} account */
export function markUnsent(account) {
  for (const note of notesOf(account)) write(KEYS.puzzle(account, note.code), note);
}
