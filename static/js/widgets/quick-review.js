// Asks the server for the summary of each finished game, one at a time, and says nothing of it.

import { fetchOurs } from "../lib/answers.js";
import { signedInAccount } from "../lib/signed-in.js";
import { dropDue, dueGames, putOff } from "../records/due-summaries.js";
import { checkedSummaries, isOfAWin, putSummaries } from "../records/summaries.js";
import { hasUnsentSummaries } from "../records/summary-sync.js";
import { SUMMARIES_CHANGED, syncSummariesQuietly } from "./summary-account.js";

/** @import { DueGame } from "../records/due-summaries.js" */

const TIMEOUT_MS = 15_000;
// This keeps a long queue within a visitor's share of the server's time.
const BETWEEN_GAMES_MS = 700;
const LOOK_AGAIN_MS = 10_000;
const AFTER_FAILURE_MS = 30_000;
// A longer wait than this was set by a clock that has been put back since.
const LONGEST_WAIT_MS = 10 * 60_000;

/**
 * Do the next piece of work.
 * @param {(ms: number) => void} lookIn has this called again
 */
export async function summarise(lookIn) {
  const game = dueGames().find((each) => !each.obstacle && !waitOf(each));
  // Putting it off first keeps other tabs from asking too.
  const wait = game && putOff(game, TIMEOUT_MS, game.reason) ? await askAbout(game) : 0;
  if (game) dispatchEvent(new Event(SUMMARIES_CHANGED));
  const account = signedInAccount();
  const trouble = account && hasUnsentSummaries(account) && (await syncSummariesQuietly());
  // The other obstacles end with a record being stored, which has this called anyway.
  const waits = dueGames().flatMap((each) =>
    each.obstacle === "may-be-taken-back" ? LOOK_AGAIN_MS : each.obstacle ? [] : waitOf(each),
  );
  if (trouble && trouble.kind === "no-answer") waits.push(AFTER_FAILURE_MS);
  if (waits.length) lookIn(Math.max(Math.min(...waits), BETWEEN_GAMES_MS, wait));
}

/** @param {DueGame} game */
function waitOf({ notBefore = 0 }) {
  const ms = notBefore - Date.now();
  return ms > 0 && ms <= LONGEST_WAIT_MS ? ms : 0;
}

/**
 * @param {DueGame} game
 * @returns {Promise<number>} how long to leave the server alone, in milliseconds
 */
async function askAbout(game) {
  const { record, sealed } = game;
  try {
    const response = await fetchOurs(document.body.dataset.summaryUrl ?? "", {
      method: "POST",
      // A game that was replaced has no ending of its own.
      body: new URLSearchParams({ game: sealed, over: "1" }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      priority: "low",
    });
    // The site cannot open the game, and never will.
    if (response.status === 400) return (dropDue(record.id), 0);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const answer = await response.json();
    if (response.status === 202) {
      const ms = 1000 * Number(response.headers.get("Retry-After")) * (1 + Math.random());
      putOff(game, ms, answer.reason);
      return answer.reason === "busy" ? ms : 0;
    }
    const [summary] = checkedSummaries([answer]);
    // The server may have refused some of the moves that the record counts.
    const isSameGame = summary.id === record.id && isOfAWin(summary) === (record.result === "won");
    dropDue(record.id);
    if (isSameGame) putSummaries([summary]);
    return 0;
  } catch {
    putOff(game, AFTER_FAILURE_MS, "no-answer");
    return AFTER_FAILURE_MS;
  }
}
