// A player's rating and weakest themes, derived from their notes of puzzles.

/** @import { Note } from "./puzzle-notes.js" */

const FIRST_RATING = 1000;
const WARM_UP_LEVEL = 600;
const LEAST_RATING = 400;
const TRIES_TO_JUDGE_A_THEME = 3;
const RECENT_TRIES = 20;

/**
 * Elo's system, with large steps at first.
 * @param {Note[]} notes the oldest first
 * @returns {{ rating: number, tries: number, weakest: string[] }}
 */
export function standing(notes) {
  const tries = notes.filter((note) => !note.cards);
  /** By theme, how each try went beside what was expected. @type {Map<string, number[]>} */
  const surprises = new Map();
  let rating = FIRST_RATING;
  const rated = tries.filter(({ level }) => level > WARM_UP_LEVEL);
  rated.forEach(({ level, right, theme }, before) => {
    const surprise = Number(right) - 1 / (1 + 10 ** ((level - rating) / 400));
    rating = Math.max(rating + Math.max(120 - 8 * before, 32) * surprise, LEAST_RATING);
    surprises.set(theme, [...(surprises.get(theme) ?? []), surprise].slice(-RECENT_TRIES));
  });
  const weakest = [...surprises]
    .filter(([, all]) => all.length >= TRIES_TO_JUDGE_A_THEME)
    .map(([theme, all]) => ({ theme, mean: all.reduce((sum, one) => sum + one) / all.length }))
    .filter(({ mean }) => mean < 0)
    .sort((a, b) => a.mean - b.mean);
  return {
    rating: Math.round(rating),
    tries: tries.length,
    weakest: weakest.slice(0, 2).map(({ theme }) => theme),
  };
}
