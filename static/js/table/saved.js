// Saved games: one for each page and set of options, shared by all tabs.

import { putRecord } from "../stats/records.js";
import { keys, onChange, read, reportTrouble, write } from "../storage.js";
import { form, root } from "./page.js";

/** @import { GameRecord } from "../stats/records.js" */

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {number} revision
 * @property {string} sealed
 * @property {string[]} pending timed actions that the server has not confirmed
 * @property {number} [sent] how many of them went in a request that may have arrived
 * @property {number} [ms] playing time
 * @property {boolean} [over]
 * @property {GameRecord | null} [record]
 * @property {string} [url]
 * @property {string} [name]
 * @property {number} [savedAt]
 * @property {string} [stamp] changes with each save, so a tab can tell that another has saved
 */

const FINISHED_GAMES_KEPT = 30;
const KEY = `game:${root.dataset.slot}`;

/** @type {string | undefined} */
let knownStamp;

/**
 * @param {string} key
 * @returns {Saved | null}
 */
function readSaved(key) {
  const saved = read(key);
  if (saved === null) return null;
  const { sealed, pending } = saved;
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  if (isText(sealed) && Array.isArray(pending) && pending.every(isText)) return saved;
  reportTrouble("damaged");
  return null;
}

/** This page's saved game, which this tab is from now on free to overwrite. */
export function load() {
  const saved = readSaved(KEY);
  knownStamp = saved?.stamp;
  return saved;
}

/** What another tab has saved since this one last looked. */
export function savedElsewhere() {
  const saved = readSaved(KEY);
  return saved && saved.stamp !== knownStamp ? saved : null;
}

/** @param {() => void} changed */
export function onSavedElsewhere(changed) {
  onChange((key) => key === KEY && changed());
}

/** @param {Saved} game */
export function save(game) {
  const replaced = readSaved(KEY);
  if (replaced && replaced.id !== game.id) abandon(replaced);
  const { url, name } = form.dataset;
  const stamp = Math.random().toString(36).slice(2);
  if (write(KEY, { ...game, url, name, stamp, savedAt: Date.now() })) knownStamp = stamp;
}

/** @param {number} ms the clock alone, which is no reason for other tabs to follow */
export function saveTime(ms) {
  const saved = readSaved(KEY);
  if (saved && saved.stamp === knownStamp && ms > (saved.ms ?? 0)) write(KEY, { ...saved, ms });
}

/** @param {Saved} saved */
function abandon({ record }) {
  if (record?.result !== "playing") return;
  putRecord({
    ...record,
    result: "abandoned",
    revision: record.revision + 1,
    updatedAt: Date.now(),
  });
}

/** The saved games of other pages, the latest first. */
function others() {
  return keys("game:")
    .filter((key) => key !== KEY)
    .flatMap((key) => {
      const saved = readSaved(key);
      return saved ? [{ key, ...saved }] : [];
    })
    .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

export const othersUnderWay = () => others().filter(({ over, record }) => record && !over);

/** Their records stay. Only the result card of an old game goes. */
export function forgetOldFinishedGames() {
  const finished = others().filter(({ over }) => over);
  for (const { key } of finished.slice(FINISHED_GAMES_KEPT)) write(key, null);
}
