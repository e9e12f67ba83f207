// Sends an account's changed records and notes to the server, and fetches those of other devices.

import { KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { ask, exchangeAll, MOST_IN_A_SYNC, mustStore } from "./exchange.js";
import { leaveToGuest, setAside } from "./handover.js";
import { accounts, amend, ledgerOf, openAll, own, ownedBy } from "./ledger.js";
import { checkedNotes, markUnsent, putNote, unsentNotes } from "./puzzle-notes.js";
import { isBlank, mergeRecords, recordOf } from "./store.js";

/** @import {Connection} from "./exchange.js" */
/** @import {GameRecord} from "./store.js" */

/** @param {Connection} connection */
export const syncRecords = (connection) => exchangeAll(() => exchangeRecords(connection));

/** @param {Connection} connection */
export const syncNotes = (connection) => exchangeAll(() => exchangeNotes(connection));

/** @param {GameRecord} record */
const versionOf = (record) => `${record.revision} ${record.result}`;

/** @param {Connection} connection */
async function exchangeRecords(connection) {
  const { account } = connection;
  const records = unsentRecords(account).slice(0, MOST_IN_A_SYNC);
  const cursors = Object.fromEntries(accounts().map((each) => [each, ledgerOf(each).cursor]));
  const others = Object.keys(cursors).filter((other) => other !== account);
  const { cursor, syncedAt, resetAt } = ledgerOf(account);
  const times = { now: Math.max(0, Date.now()), syncedAt, resetAt };
  const answer = await ask(connection, { cursor, records, others, cursors, ...times });
  // Another tab has synced meanwhile, and this answer's cursor may not cover what that one sent.
  if (ledgerOf(account).cursor !== cursor) return true;
  for (const other of others) {
    if (answer.gone?.includes(other)) leaveToGuest(other);
    else if (!ledgerOf(other).isAway) setAside(other, Boolean(answer.intact?.includes(other)));
  }
  /** @type {GameRecord[]} */
  const fetched = answer.records;
  // A guest's reset of a copy of these games is no reset of the account.
  const owned = ownedBy(fetched.length ? accounts() : []);
  for (const { id } of fetched) {
    if (!owned.has(id) && isBlank(recordOf(id))) write(KEYS.record(id), null);
  }
  // Owned before they are stored, so that they never pass for a guest's.
  const isNoted = amend(account, (ledger) => {
    delete ledger.isAway;
    if (answer.startOver) openAll(ledger);
    own(
      ledger,
      fetched.map(({ id }) => id),
    );
    for (const record of records) {
      const now = recordOf(record.id);
      const isSettled = !now || (now.result !== "playing" && versionOf(now) === versionOf(record));
      if (isSettled) delete ledger.open[record.id];
      else ledger.open[record.id] = versionOf(record);
    }
  });
  mustStore(isNoted);
  mergeRecords(fetched);
  const hasMore = answer.more || unsentRecords(account).length > 0;
  const reached = hasMore ? {} : { syncedAt: answer.now, resetAt: answer.resetAt };
  mustStore(amend(account, (ledger) => Object.assign(ledger, reached, { cursor: answer.cursor })));
  return hasMore;
}

/** @param {string} account */
export function unsentRecords(account) {
  return Object.entries(ledgerOf(account).open).flatMap(([id, version]) => {
    const record = recordOf(id);
    return record && versionOf(record) !== version ? record : [];
  });
}

/** @param {Connection} connection */
async function exchangeNotes(connection) {
  const { account } = connection;
  const storedCursor = () => {
    const stored = read(KEYS.puzzleCursor(account));
    return Number.isSafeInteger(stored) ? stored : 0;
  };
  const [cursor, notes] = [storedCursor(), unsentNotes(account).slice(0, MOST_IN_A_SYNC)];
  const answer = await ask(connection, { cursor, notes });
  if (storedCursor() !== cursor) return true;
  if (answer.startOver) markUnsent(account);
  mustStore([...notes, ...checkedNotes(answer.notes)].every((n) => putNote(account, n, true)));
  mustStore(write(KEYS.puzzleCursor(account), answer.cursor));
  return answer.more || unsentNotes(account).length > 0;
}
