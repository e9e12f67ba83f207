// How far this browser has come in each lesson.

import { KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";

/**
 * @typedef {object} Progress
 * @property {number} step where to go on, from 0
 * @property {boolean} finished at any time, though it may have been begun again
 */

/**
 * @param {string} slug
 * @returns {Progress}
 */
export function progressIn(slug) {
  const { step, finished } = read(KEYS.lesson(slug)) ?? {};
  return { step: Number.isInteger(step) && step > 0 ? step : 0, finished: finished === true };
}

/**
 * @param {string} slug
 * @param {number} done steps
 * @param {number} steps in the lesson
 */
export function noteProgress(slug, done, steps) {
  const finished = done === steps || progressIn(slug).finished;
  write(KEYS.lesson(slug), { step: done % steps, finished });
}
