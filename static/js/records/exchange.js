// What the syncs of records and of puzzle notes share: one request, and what can go wrong with it.

import { fetchOurs } from "../lib/answers.js";
import { message } from "../lib/words.js";
import { Refusal } from "./store.js";

/** @typedef {{ account: string, csrf: string, url: string }} Connection */
/** @typedef {{ kind: "no-answer" | "refused" | "signed-out", text: string }} Trouble */

export const MOST_IN_A_SYNC = 500;
// Browsers let only a small request outlive its page.
const CHARACTERS_KEPT_ALIVE = 24_000;
const TIMEOUT_MS = 30_000;
const NO_ANSWER = message(
  "The server did not answer. Your games are safe here, and will be sent later.",
);

class SignedOut extends Refusal {}

/**
 * @param {Connection} connection
 * @param {object} fields
 * @returns {Promise<any>}
 */
export async function ask({ account, csrf, url }, fields) {
  const body = JSON.stringify({ version: 1, account, ...fields });
  const response = await fetchOurs(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
    body,
    keepalive: body.length <= CHARACTERS_KEPT_ALIVE,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = await response.json();
  if (!response.ok) throw new (answer.signedOut ? SignedOut : Refusal)(answer.error);
  return answer;
}

/** @param {boolean} isStored */
export function mustStore(isStored) {
  if (!isStored) throw new Refusal(message("This browser’s storage is full or blocked."));
}

/**
 * A failure loses nothing: what is unsent goes with the next.
 * @param {() => Promise<boolean>} exchange resolves to whether there is more to exchange
 * @returns {Promise<Trouble | null>}
 */
export async function exchangeAll(exchange) {
  try {
    while (await exchange());
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) return { kind: "no-answer", text: NO_ANSWER };
    return { kind: error instanceof SignedOut ? "signed-out" : "refused", text: error.message };
  }
}
