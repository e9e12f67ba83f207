// Saved games: one for each page and set of options, shared by all tabs.

import { putRecord } from "./store.js";
import { keys, onChange, read, reportTrouble, write } from "../lib/storage.js";

/** @import { GameRecord } from "./store.js" */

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

/** @typedef {ReturnType<typeof openSlot>} Slot */

/**
 * The place where one page keeps its game.
 * @param {string} name
 * @param {{ url?: string, name?: string }} page how a list of games under way shows it
 */
export function openSlot(name, page) {
  const key = `game:${name}`;
  /** @type {string | undefined} */
  let knownStamp;
  return {
    /** The saved game, which this tab is from now on free to overwrite. */
    load() {
      const saved = readSaved(key);
      knownStamp = saved?.stamp;
      return saved;
    },
    /** What another tab has saved since this one last looked. */
    savedElsewhere() {
      const saved = readSaved(key);
      return saved && saved.stamp !== knownStamp ? saved : null;
    },
    /** @param {() => void} changed */
    onSavedElsewhere: (changed) => onChange((other) => other === key && changed()),
    /** @param {Saved} game */
    save(game) {
      const replaced = readSaved(key);
      if (replaced && replaced.id !== game.id) abandon(replaced);
      const stamp = Math.random().toString(36).slice(2);
      if (write(key, { ...game, ...page, stamp, savedAt: Date.now() })) knownStamp = stamp;
    },
    /** @param {number} ms the clock alone, which is no reason for other tabs to follow */
    saveTime(ms) {
      const saved = readSaved(key);
      if (saved && saved.stamp === knownStamp && ms > (saved.ms ?? 0)) write(key, { ...saved, ms });
    },
    othersUnderWay: () => others(key).filter(({ over, record }) => record && !over),
    /** Their records stay. Only the result card of an old game goes. */
    forgetOldFinishedGames() {
      const finished = others(key).filter(({ over }) => over);
      for (const other of finished.slice(FINISHED_GAMES_KEPT)) write(other.key, null);
    },
  };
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

/**
 * The saved games of other pages, the latest first.
 * @param {string} ownKey
 */
function others(ownKey) {
  return keys("game:")
    .filter((key) => key !== ownKey)
    .flatMap((key) => {
      const saved = readSaved(key);
      return saved ? [{ key, ...saved }] : [];
    })
    .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}
