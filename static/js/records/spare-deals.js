// Winnable deals that are kept for when there is no connection.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";

/** @import { Table } from "../model/game.js" */

export const SPARES_KEPT = 10;
const SLOTS_KEPT = 3;
// More than the server's pools are likely to offer again.
const PLAYED_KEPT = 1000;

/**
 * Its first eight cards tell a deal from any other that a player will meet.
 * @param {Table} table
 */
const nameOf = ({ layout }) => layout.deal?.slice(0, 16);

/** @returns {unknown[]} the names of the spare deals that were dealt, the latest first */
function played() {
  const names = read(KEYS.playedSpares);
  return Array.isArray(names) ? names : [];
}

/**
 * The server offers everybody the same few deals, also for other options.
 * @param {Table[]} tables
 */
function unplayed(tables) {
  const names = new Set(played());
  return tables.filter((table) => table?.layout?.deal && table.data && !names.has(nameOf(table)));
}

/**
 * @param {string} slot
 * @returns {Table[]}
 */
export function spareDeals(slot) {
  const tables = read(KEYS.spares(slot))?.tables;
  return Array.isArray(tables) ? unplayed(tables) : [];
}

/**
 * @param {string} slot
 * @param {string | null} grade taken if there is one of it
 */
export function takeSpareDeal(slot, grade) {
  const tables = spareDeals(slot);
  const taken = tables.find(({ data }) => data.grade?.toLowerCase() === grade) ?? tables[0];
  if (!taken) return undefined;
  write(KEYS.spares(slot), {
    keptAt: Date.now(),
    tables: tables.filter((table) => table !== taken),
  });
  write(KEYS.playedSpares, [nameOf(taken), ...played()].slice(0, PLAYED_KEPT));
  return taken;
}

/**
 * @param {string} slot
 * @param {Table[]} offered
 */
export function addSpareDeals(slot, offered) {
  const byDeal = new Map(
    [...spareDeals(slot), ...unplayed(offered)].map((table) => [table.layout.deal, table]),
  );
  write(KEYS.spares(slot), {
    keptAt: Date.now(),
    tables: [...byDeal.values()].slice(0, SPARES_KEPT),
  });
  const latestFirst = keys(KEYS.spares()).sort((a, b) => read(b)?.keptAt - read(a)?.keptAt);
  for (const key of latestFirst.slice(SLOTS_KEPT)) write(key, null);
}
