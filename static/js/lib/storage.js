// JSON in localStorage, under keys that carry the format's version. It never throws.

import { KEYS, PREFIX } from "./storage-keys.js";
import { message } from "./words.js";

/** @import { Key } from "./storage-keys.js" */

const SPARED_AT_ONCE = 200;
const TROUBLES = {
  blocked: message(
    "This browser blocks storage, so games and statistics are not saved. You can still play.",
  ),
  full: message(
    "This browser’s storage is full, so the latest moves are not saved. You can still play.",
  ),
  damaged: message(
    "Something saved in this browser is damaged and was skipped. You can still play.",
  ),
};

/** @typedef {keyof typeof TROUBLES} Trouble */

/** @type {string | null} */
let trouble = null;
/** @type {(text: string) => void} */
let listener = () => {};
// Listing the keys of a long history is slow, so a list serves until the script yields or writes.
/** @type {string[] | null} */
let listed = null;

/**
 * Hear of the first trouble with storage on this page, also if it has already happened.
 * @param {(text: string) => void} tell
 */
export function onTrouble(tell) {
  listener = tell;
  if (trouble) tell(trouble);
}

/** @param {Trouble} kind */
export function reportTrouble(kind) {
  if (trouble) return;
  trouble = TROUBLES[kind];
  listener(trouble);
}

/**
 * @param {Key} key
 * @returns {any} null if there is nothing that can be read
 */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch (error) {
    reportTrouble(error instanceof SyntaxError ? "damaged" : "blocked");
    return null;
  }
}

/**
 * @param {Key} key
 * @param {unknown} value null removes the key
 * @returns {boolean} whether it was stored
 */
export function write(key, value) {
  listed = null;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    // Summaries are the one thing that can be spared, so they never keep anything else out.
    if (key.startsWith(KEYS.summary())) return false;
    const spared = isFull ? keys(KEYS.summary()).slice(0, SPARED_AT_ONCE) : [];
    for (const summary of spared) write(summary, null);
    if (spared.length) return write(key, value);
    reportTrouble(isFull ? "full" : "blocked");
    return false;
  }
}

/**
 * @param {Key} start
 * @returns {Key[]} the stored keys that begin with `start`
 */
export function keys(start) {
  try {
    const wanted = PREFIX + start;
    if (!listed) queueMicrotask(() => (listed = null));
    listed ??= Object.getOwnPropertyNames(localStorage);
    return listed.filter((key) => key.startsWith(wanted)).map(unprefixed);
  } catch {
    reportTrouble("blocked");
    return [];
  }
}

export const everyKey = () => keys(/** @type {Key} */ (""));

/**
 * Hear of changes made by other tabs.
 * @param {(key: Key) => void} changed
 */
export function onChange(changed) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) changed(unprefixed(key));
  });
}

/** @param {string} stored */
const unprefixed = (stored) => /** @type {Key} */ (stored.slice(PREFIX.length));
