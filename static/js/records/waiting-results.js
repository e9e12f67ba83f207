// Finished games that the site's database could not take. Each is sent until it is stored.

import { listenersOfThisPage } from "../lib/page-life.js";
import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";

/** @import { Data } from "../model/game.js" */
/** @import { Sender } from "./unsent-games.js" */

/** @type {(() => void)[]} */
const listeners = listenersOfThisPage();

/** @param {() => void} listener */
export const onWaitingResult = (listener) => void listeners.push(listener);

export const waitingResults = () => keys(KEYS.waiting());

/** @param {Data} data of any answer, also one that is not shown */
export function keepWaitingResult({ waiting }) {
  if (!waiting) return;
  const [id, sealed] = waiting.split(" ");
  write(KEYS.waiting(id), sealed);
  listeners.forEach((listener) => listener());
}

/**
 * It rejects while the result is still waiting.
 * @param {import("../lib/storage-keys.js").Key} key
 * @param {Sender} sender
 */
export async function deliverResult(key, { post }) {
  const sealed = read(key);
  const table = typeof sealed === "string" ? await post(sealed, ["look"], {}) : null;
  if (table?.data.waiting) throw new Error("The site’s database is still down.");
  write(key, null);
}
