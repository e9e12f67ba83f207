// Sends an account the summaries that it lacks, and fetches those of other devices.
// The ledger has a cursor for this, and a mark that each summary in the account carries. When the
// server says to start over, the mark changes, and so all are sent again.

import { ask, exchangeAll, mustStore } from "./exchange.js";
import { amend, idsIn, ledgerOf } from "./ledger.js";
import { SUMMARIES_IN_A_SYNC } from "./schema.js";
import {
  checkedSummaries,
  isKeptGame,
  markOf,
  putSummaries,
  setMark,
  summaryOf,
} from "./summaries.js";
import { syncRecords } from "./sync.js";

/** @import { Connection, Trouble } from "./exchange.js" */

const LATEST_GAMES = 200;

/**
 * @param {Connection} connection
 * @param {Connection} forRecords
 * @returns {Promise<Trouble | null>}
 */
export async function syncSummaries(connection, forRecords) {
  const { account } = connection;
  /** Those of games that the server lacks wait for the next sync. @type {Set<string>} */
  const offered = new Set();
  /** @type {Trouble | null} */
  let recordsTrouble = null;
  let waiting = unsent(account);

  async function exchange() {
    const before = placeOf(account);
    const ids = waiting.slice(0, SUMMARIES_IN_A_SYNC);
    const summaries = ids.flatMap((id) => summaryOf(id) ?? []);
    const answer = await ask(connection, { cursor: before.cursor, summaries });
    const fetched = checkedSummaries(answer.summaries);
    // A summary is stored only beside its record, and the cursor is about to pass it.
    if (!fetched.every(({ id }) => isKeptGame(id))) recordsTrouble = await syncRecords(forRecords);
    if (recordsTrouble) return false;
    if (placeOf(account).cursor !== before.cursor) return true;
    const { cursor, startOver, kept, more } = answer;
    const mark = startOver ? cursor.toString(36).slice(-4) : before.mark;
    putSummaries(fetched, mark);
    for (const id of [...kept, ...fetched.map((summary) => summary.id)]) setMark(id, mark);
    mustStore(amend(account, (ledger) => (ledger.summaries = { cursor, mark })));
    if (startOver) offered.clear();
    for (const id of ids) offered.add(id);
    waiting = unsent(account, startOver ? undefined : waiting).filter((id) => !offered.has(id));
    return more || waiting.length > 0;
  }

  return (await exchangeAll(exchange)) ?? recordsTrouble;
}

/**
 * A quick look. The latest are sent last, and so are games that were added to the account.
 * @param {string} account
 */
export const hasUnsentSummaries = (account) =>
  unsent(account, idsIn(ledgerOf(account)).slice(-LATEST_GAMES)).length > 0;

/** @param {string} account */
function placeOf(account) {
  const place = ledgerOf(account).summaries;
  return place && Number.isSafeInteger(place.cursor) ? place : { cursor: 0, mark: "none" };
}

/**
 * A summary goes only after its record.
 * @param {string} account
 * @param {string[]} among
 */
function unsent(account, among = idsIn(ledgerOf(account))) {
  const [{ open }, { mark }] = [ledgerOf(account), placeOf(account)];
  return among.filter((id) => !(id in open) && (markOf(id) ?? mark) !== mark);
}
