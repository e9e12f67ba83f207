// The looks that levels earn.

import { KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { inContext } from "../lib/words.js";
import { levelOf } from "./level.js";

/** @import { GameRecord } from "./store.js" */

/**
 * @typedef {object} Reward
 * @property {number} level
 * @property {"back" | "felt" | "celebration"} kind the setting that offers it
 * @property {string} key its value there
 * @property {string} name
 */

/** @type {[number, Reward["kind"], string, string][]} */
const LADDER = [
  [2, "back", "tartan", inContext("pattern on a card’s back", "Tartan")],
  [3, "celebration", "fireworks", inContext("celebration of a win", "Fireworks")],
  [4, "felt", "stripe", inContext("pattern of the felt", "Regency")],
  [5, "back", "scales", inContext("pattern on a card’s back", "Peacock")],
  [6, "celebration", "fountain", inContext("celebration of a win", "Fountain")],
  [7, "felt", "diamonds", inContext("pattern of the felt", "Harlequin")],
  [8, "back", "pearls", inContext("pattern on a card’s back", "Pearls")],
  [10, "celebration", "ribbon", inContext("celebration of a win", "Ribbon")],
  [12, "felt", "rings", inContext("pattern of the felt", "Medallion")],
  [15, "back", "gilt", inContext("pattern on a card’s back", "Gilt")],
];

/** @type {Reward[]} lowest level first */
export const REWARDS = LADDER.map(([level, kind, key, name]) => ({ level, kind, key, name }));

/** @param {number} level */
export const rewardsAt = (level) => REWARDS.filter((reward) => reward.level === level);

/**
 * @param {number} level
 * @returns {Reward | undefined} none once all are earned
 */
export const nextReward = (level) => REWARDS.find((reward) => reward.level > level);

/**
 * The highest level that this browser has seen. It is stored, so that a look stays earned when
 * the records go.
 * @param {GameRecord[]} records
 */
export function keepHighestLevel(records) {
  const kept = Number(read(KEYS.highestLevel)) || 1;
  const { level } = levelOf(records);
  if (level > kept) write(KEYS.highestLevel, level);
  return Math.max(level, kept);
}
