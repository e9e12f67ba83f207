// Experience and levels. The statistics page explains them with these same numbers.

import { isWin } from "./figures.js";

/** @import {GameRecord} from "./store.js" */

export const EXPERIENCE = { draw1: 100, draw3: 150, daily: 25, goal: 25, step: 200 };

/** @param {GameRecord} record */
export function experienceFrom(record) {
  if (!isWin(record)) return 0;
  const daily = record.kind === "daily" ? EXPERIENCE.daily : 0;
  const earned = EXPERIENCE[`draw${record.draw}`] + daily + record.goals.length * EXPERIENCE.goal;
  return record.assisted ? Math.floor(earned / 2) : earned;
}

/**
 * Level 1 takes one step to leave, level 2 takes two, and so on.
 * @param {GameRecord[]} records
 */
export function levelOf(records) {
  let gained = records.reduce((sum, record) => sum + experienceFrom(record), 0);
  let level = 1;
  while (gained >= level * EXPERIENCE.step) gained -= level++ * EXPERIENCE.step;
  return { level, gained, needed: level * EXPERIENCE.step };
}
