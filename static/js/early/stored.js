// Reads storage. lib/storage.js would bring its messages into the script that blocks every page.

import { PREFIX } from "../lib/storage-keys.js";

/**
 * @param {import("../lib/storage-keys.js").Key} key
 * @returns {any} null if there is nothing that can be read
 */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
