// Finished games that the site's database could not take. Each is sent until it is stored.

import { keys, read, write } from "../lib/storage.js";

/** @import { Data } from "../model/game.js" */
/** @import { Sender } from "./unsent-games.js" */

const KEY = "waiting:";

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onWaitingResult = (listener) => void listeners.push(listener);

export const waitingResults = () => keys(KEY);

/** @param {Data} data of any answer, also one that is not shown */
export function keepWaitingResult({ waiting }) {
  if (!waiting) return;
  const [id, sealed] = waiting.split(" ");
  write(KEY + id, sealed);
  listeners.forEach((listener) => listener());
}

/**
 * It rejects while the result is still waiting.
 * @param {string} key
 * @param {Sender} sender
 */
export async function deliverResult(key, { post }) {
  const sealed = read(key);
  const table = typeof sealed === "string" ? await post(sealed, ["look"], {}) : null;
  if (table?.data.waiting) throw new Error("The site’s database is still down.");
  write(key, null);
}
