// Has the server confirm games that were played offline or in an outage, from whichever page is open.

import { parseTable } from "../board/read.js";
import { fetchOurs } from "../lib/answers.js";
import { KEYS } from "../lib/storage-keys.js";
import { onChange } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { isFinalRefusal } from "../model/retries.js";
import { onRecord } from "../records/store.js";
import { sendUnsent, unsentGames } from "../records/unsent-games.js";
import { deliverResult, onWaitingResult, waitingResults } from "../records/waiting-results.js";

/** @import { Sender } from "../records/unsent-games.js" */

const RETRY_MS = 4000;
const TIMEOUT_MS = 10_000;
const REFUSED = message("The server could not confirm all of a game that you played offline.");

/**
 * @param {object} page
 * @param {() => string | undefined} [page.playing] the id of a game that the page sends itself
 * @param {(text: string) => void} page.tell
 */
export function bindUnsentGames({ playing, tell }) {
  /** @type {Sender} */
  const sender = { post, onRefused: () => tell(REFUSED) };
  let timer = 0;
  let isSending = false;

  async function sendAll() {
    if (isSending) return;
    isSending = true;
    const sending = unsentGames(playing?.()).map((key) => sendUnsent(key, sender));
    const delivering = waitingResults().map((key) => deliverResult(key, sender));
    const outcomes = await Promise.allSettled([...sending, ...delivering]);
    isSending = false;
    if (outcomes.some(({ status }) => status === "rejected")) sendIn(RETRY_MS);
  }

  /** @param {number} ms */
  function sendIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(sendAll, ms);
  }

  onWaitingResult(() => sendIn(RETRY_MS));
  addEventListener("online", () => sendIn(0));
  onChange((key) => key.startsWith(KEYS.unsent()) && sendIn(RETRY_MS));
  // A game that this page replaces may leave moves behind.
  onRecord(
    (record, source) => source === "played" && sendIn(record.result === "abandoned" ? 0 : RETRY_MS),
  );
  sendIn(0);
}

/** @type {Sender["post"]} */
async function post(game, actions, about) {
  const response = await fetchOurs(document.documentElement.dataset.moveUrl ?? "", {
    method: "POST",
    // A guest’s game must not pass to whoever has signed in since.
    credentials: "omit",
    headers: { "HX-Request": "true" },
    body: new URLSearchParams({ game, actions: actions.join(" ") }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (isFinalRefusal(response.status) && response.headers.has("HX-Reswap")) return null;
  const table = response.ok && parseTable(await response.text(), about);
  if (!table) throw new Error("The site did not answer.");
  return table;
}
