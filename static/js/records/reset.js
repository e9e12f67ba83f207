// Resetting the statistics, and undoing that by an import. players/resets.py says how it holds.

import { signedInAccount } from "../lib/signed-in.js";
import { KEYS } from "../lib/storage-keys.js";
import { keys, read } from "../lib/storage.js";
import { ask, exchangeAll } from "./exchange.js";
import { accounts, claim, hiddenGames, ledgerOf, ownedBy } from "./ledger.js";
import { BLANK, LAST_REVISION, REVISIONS_IN_AN_ERA } from "./schema.js";
import { allRecords, isBlank, mergeRecords, recordOf, removeRecords } from "./store.js";

/** @import { Connection } from "./exchange.js" */
/** @import { GameRecord } from "./store.js" */

// A tab that has slept may still hold one of these, though its saved game is gone.
const LATEST_GAMES = 100;

/** The finished games on show: those that a reset clears, and those of a signed-out account. */
export function finishedGames() {
  const others = ownedBy(accounts().filter((account) => account !== signedInAccount()));
  const finished = allRecords().filter(({ result }) => result !== "playing");
  return {
    cleared: finished.filter(({ id }) => !others.has(id)),
    left: finished.filter(({ id }) => others.has(id)),
  };
}

/**
 * The next sync fetches the blanks.
 * @param {Connection} connection
 */
export const resetAccount = (connection) =>
  exchangeAll(async () => {
    await ask(connection, { cursor: ledgerOf(connection.account).cursor });
    return false;
  });

/**
 * Clear those that are in no account. A blank stays only where a table could write one again.
 * @param {GameRecord[]} games the oldest first
 * @throws {import("./store.js").Refusal} if storage does not take the blanks
 */
export function resetOutsideAccounts(games) {
  const owned = ownedBy(accounts());
  const outside = games.filter(({ id }) => !owned.has(id));
  const saved = new Set([...keys(KEYS.game()), ...keys(KEYS.unsent())].map((key) => read(key)?.id));
  const blanked = new Set(
    outside.filter(({ id }, index) => saved.has(id) || index >= outside.length - LATEST_GAMES),
  );
  mergeRecords([...blanked].map(blankFor));
  removeRecords(outside.filter((game) => !blanked.has(game)).map(({ id }) => id));
}

/**
 * Merge a file's records. A game that was reset comes back, in its account too.
 * @param {unknown[]} list
 * @throws {import("./store.js").Refusal}
 */
export function importRecords(list) {
  const hidden = hiddenGames();
  /** @type {string[]} */
  const restored = [];
  const counts = mergeRecords(list, (record) => {
    // An earlier release's script exports the blanks too.
    if (isBlank(record)) return null;
    const held = recordOf(record.id);
    if (!held || !isBlank(held) || hidden.has(record.id)) return record;
    restored.push(record.id);
    const revision = held.revision + 1 + (record.revision % REVISIONS_IN_AN_ERA);
    return { ...record, revision: Math.min(revision, LAST_REVISION) };
  });
  for (const account of accounts()) {
    const owned = ownedBy([account]);
    const ids = restored.filter((id) => owned.has(id));
    if (ids.length) claim(account, ids);
  }
  return counts;
}

/** @param {GameRecord} record */
function blankFor({ id, revision }) {
  const era = Math.floor((revision + 1) / REVISIONS_IN_AN_ERA);
  return { ...BLANK, id, revision: Math.min((era + 1) * REVISIONS_IN_AN_ERA - 1, LAST_REVISION) };
}
