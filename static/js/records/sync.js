// Sends an account's changed records to the server, and fetches those of its other devices.

import { message } from "../lib/words.js";
import { Refusal, mergeRecords, recordOf } from "./store.js";
import { accounts, amend, forget, idsIn, ledgerOf, own, setAside } from "./ledger.js";
import { releaseSlots } from "./slots.js";

/** @import {GameRecord} from "./store.js" */

const RECORDS_IN_A_SYNC = 500;
// Browsers let only a small request outlive its page.
const RECORDS_KEPT_ALIVE = 50;
const UNSENT = message(
  "The server did not answer. Your games are safe here, and will be sent later.",
);

/** @param {GameRecord} record */
const versionOf = (record) => `${record.revision} ${record.result}`;

/** @typedef {{ account: string, csrf: string, url: string }} Connection */

/**
 * @param {Connection} connection
 * @returns {Promise<string>} what went wrong, or nothing
 */
export async function sync(connection) {
  try {
    while (await exchange(connection));
    return "";
  } catch (error) {
    return error instanceof Refusal ? error.message : UNSENT;
  }
}

/**
 * @param {Connection} connection
 * @returns {Promise<boolean>} whether there is more to exchange
 */
async function exchange({ account, csrf, url }) {
  const records = unsent(account).slice(0, RECORDS_IN_A_SYNC);
  const others = accounts().filter((other) => other !== account);
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
    body: JSON.stringify({
      version: 1,
      account,
      cursor: ledgerOf(account).cursor,
      records,
      others,
    }),
    keepalive: records.length <= RECORDS_KEPT_ALIVE,
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  // Records leave this browser only once the server has said that their account still has them.
  for (const other of others) {
    if (answer.gone?.includes(other)) leaveToGuest(other);
    else setAside(other);
  }
  /** @type {GameRecord[]} */
  const fetched = answer.records;
  // Owned before they are stored, so that they never pass for a guest's.
  const isNoted = amend(account, (ledger) => {
    if (answer.startOver) for (const id of idsIn(ledger)) ledger.open[id] = "";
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
  if (!isNoted) throw new Refusal(message("This browser’s storage is full or blocked."));
  mergeRecords(fetched);
  const isMovedOn = amend(account, (ledger) => (ledger.cursor = answer.cursor));
  return isMovedOn && (answer.more || unsent(account).length > 0);
}

/** @param {string} account one that has been deleted */
export function leaveToGuest(account) {
  forget(account);
  releaseSlots(account);
}

/** @param {string} account */
function unsent(account) {
  return Object.entries(ledgerOf(account).open).flatMap(([id, version]) => {
    const record = recordOf(id);
    return record && versionOf(record) !== version ? record : [];
  });
}
