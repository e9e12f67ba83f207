// Notes whose each recent daily is, so that people who share a browser stay apart, and finds each
// person's first try at a date in a draw.

import { dayNumber, localDay } from "../lib/dates.js";
import { signedInAccount } from "../lib/signed-in.js";
import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";
import { ownerOf } from "../records/ledger.js";
import { gamesToReview } from "../records/reviewable.js";
import { everybodysGames } from "../records/saved-games.js";
import { allRecords, recordOf } from "../records/store.js";

/** @import { GameRecord } from "../records/store.js" */

/**
 * Browsers keep these by the game's id, so a field is never dropped or changed.
 * @typedef {object} Note
 * @property {string} who
 * @property {string} day
 * @property {number} draw
 * @property {number} begunAt
 * @property {{ game: string, played: number, left: boolean }} [report] as the server takes it. It
 *   is kept here because the browser keeps only so many games
 * @property {string} [sent] names the report that the server has, and the groups that it went to
 */
/** @typedef {Note & { id: string, awaitsMoves: boolean }} FirstTry */

/** The server takes none that is older. */
const DAYS_KEPT = 9;

/** @param {string} day */
export const isRecent = (day) => dayNumber(localDay()) - dayNumber(day) <= DAYS_KEPT;

/** For when storage is blocked or full. @type {Record<string, Note> | null} */
let unstored = null;

/** @returns {Record<string, Note>} */
function readNotes() {
  const stored = Object.entries(unstored ?? read(KEYS.groupGames) ?? {});
  return Object.fromEntries(stored.filter(([, note]) => isRecent(note?.day)));
}

/** @param {Record<string, Note>} notes */
function writeNotes(notes) {
  const isSame = JSON.stringify(notes) === JSON.stringify(read(KEYS.groupGames) ?? {});
  unstored = isSame || write(KEYS.groupGames, notes) ? null : notes;
}

/**
 * @param {string} who
 * @param {string[] | undefined} counted the games that the server has for them, if it has said
 * @param {Copy} [onTable] the game that this page is playing
 * @returns {FirstTry[]} the earliest first
 */
export function firstTries(who, counted, onTable) {
  const [notes, copies] = [readNotes(), copiesOfGames(onTable)];
  // Reading them all is slow, and needed only for what was played before joining.
  const records = [...(counted ? [] : allRecords()), ...[...copies.values()].map((c) => c.record)];
  for (const record of records) {
    if (record?.kind !== "daily" || !record.day || !isRecent(record.day)) continue;
    const { id, day, draw, begunAt } = record;
    const isTheirs = (ownerOf(id) ?? "") === signedInAccount();
    // A guest who has signed in plays on in a game that the server has under the same member.
    if (counted?.includes(id)) notes[id] = { ...notes[id], who, day, draw, begunAt };
    else if (isTheirs) notes[id] ??= { who, day, draw, begunAt };
  }
  const own = Object.entries(notes)
    .filter(([, note]) => note.who === who)
    .sort(([, a], [, b]) => a.begunAt - b.begunAt);
  const tries = own
    .filter(([id, note]) => {
      const first = own.find(([, { day, draw }]) => day === note.day && draw === note.draw);
      return first?.[0] === id || counted?.includes(id);
    })
    .map(([id, note]) => {
      const { sealed, record, isLeft = false, awaitsMoves = false } = copies.get(id) ?? {};
      if (sealed && record?.kind === "daily")
        note.report = { game: sealed, played: record.updatedAt, left: isLeft };
      return { ...note, id, awaitsMoves };
    });
  writeNotes(notes);
  return tries;
}

/**
 * Guests share their records, from which a table may show a daily as won.
 * @param {string} who
 * @param {{ day: string, draw: number }} game
 */
export function isWonByOthersAlone(who, { day, draw }) {
  const wins = Object.entries(readNotes()).filter(
    ([id, note]) => note.day === day && note.draw === draw && recordOf(id)?.result === "won",
  );
  return wins.length > 0 && wins.every(([, note]) => note.who !== who);
}

/**
 * @param {string} id
 * @param {string} sent
 */
export function noteSent(id, sent) {
  const notes = readNotes();
  if (notes[id]) writeNotes({ ...notes, [id]: { ...notes[id], sent } });
}

/**
 * @typedef {object} Copy
 * @property {GameRecord | null} [record]
 * @property {string} [sealed] unless the server has yet to hear of this game
 * @property {boolean} [isLeft] another game has taken its place
 * @property {boolean} [awaitsMoves] it is over, but the server has not had its last moves
 */

/** @param {Copy} [onTable] */
function copiesOfGames(onTable) {
  /** @type {Map<string, Copy>} */
  const copies = new Map();
  for (const [id, sealed] of gamesToReview())
    copies.set(id, { record: recordOf(id), sealed, isLeft: true });
  for (const { id, record, sealed, data, over, pending } of everybodysGames()) {
    const awaitsMoves = over && pending.length > 0;
    copies.set(id, { record, sealed: data?.ms === undefined ? "" : sealed, awaitsMoves });
  }
  for (const key of keys(KEYS.unsent())) {
    const id = key.slice(KEYS.unsent().length);
    copies.set(id, { record: recordOf(id), awaitsMoves: true });
  }
  if (onTable?.record) copies.set(onTable.record.id, onTable);
  return copies;
}
