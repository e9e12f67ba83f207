// A habit's drill: the player's own missed positions, which come back after longer and longer.
// Each that has been tried is a puzzle's note, with the habit for its theme.

import { asNote } from "./fields.js";
import { noteOf, notesOf, putNote } from "./puzzle-notes.js";
import { examplesOf } from "./reviewed-games.js";
import { positionText } from "./short-position.js";

/** @import { Reviewed } from "./reviewed-games.js" */
/** @import { GameRecord } from "./store.js" */

const IN_A_DAY = 3;
/** Days until a position comes back: after a miss, and after each right answer in a row. */
const [AFTER_A_MISS, ...AFTER_RIGHT] = [1, 3, 7];
const DAY_MS = 86_400_000;

/**
 * @param {string} owner
 * @param {{ habit: string, draw: number }} wanted
 * @param {Reviewed[]} games
 * @param {GameRecord[]} records
 * @returns {{ today: string[], nextAt: number }} positions, and when more come; 0 if none will
 */
export function drillOf(owner, { habit, draw }, games, records, now = Date.now()) {
  const notes = notesOf(owner).filter(({ cards }) => cards);
  const own = notes.filter(
    ({ theme, cards }) => theme === habit && cards.includes(`Draw: ${draw}`),
  );
  const known = new Set(notes.map(({ cards }) => cards));
  // A puzzle is judged by the chance of winning, which is not what Vegas is played for.
  const suited = games.filter(
    ({ summary, counts }) => counts && summary.aim === "win" && summary.draw === draw,
  );
  const positions = examplesOf(suited, habit, records)
    .examples.filter(({ mistake }) => isAQuestion(mistake))
    .sort((a, b) => b.mistake.cost - a.mistake.cost)
    .map(({ mistake, summary }) => positionText(mistake.position, summary));
  const fresh = [...new Set(positions)].filter((cards) => !known.has(cards));
  const due = own.filter((note) => note.due && note.due <= now);
  const tried = own.filter(({ at }) => at >= midnight(now, 0)).length;
  const room = Math.max(IN_A_DAY - tried - due.length, 0);
  const later = own.flatMap((note) => (note.due > now ? note.due : []));
  if (fresh.length > room) later.push(midnight(now, 1));
  return {
    today: [...due.map(({ cards }) => cards), ...fresh.slice(0, room)],
    nextAt: later.length ? Math.min(...later) : 0,
  };
}

/**
 * A try before the position is due, such as a second one, changes nothing.
 * @param {string} owner
 * @param {{ code: string, theme: string, cards: string }} puzzle
 * @param {number} now
 * @param {boolean} right
 */
export function noteDrill(owner, { code, theme, cards }, now, right) {
  const old = noteOf(owner, code);
  if (old && !(old.due && old.due <= now)) return;
  const waited = old?.right ? daysBetween(old.at, old.due) : 0;
  const days = right ? AFTER_RIGHT.find((each) => each > waited) : AFTER_A_MISS;
  const due = days ? midnight(now, days) : 0;
  // The theme comes from the page's address.
  const note = asNote({ code, theme, level: 0, at: now, right, cards, due });
  if (note) putNote(owner, note);
}

/**
 * Where a game was given up with a plain move in sight, any move would have done.
 * @param {import("./schema.js").Mistake} mistake
 */
const isAQuestion = ({ played, better = "" }) => Boolean(played) || /-.*-/.test(better);

/** @type {(from: number, to: number) => number} by the player's calendar */
export const daysBetween = (from, to) => Math.round((midnight(to, 0) - midnight(from, 0)) / DAY_MS);

/** @type {(moment: number, daysLater: number) => number} */
const midnight = (moment, daysLater) => new Date(moment).setHours(24 * daysLater, 0, 0, 0);
