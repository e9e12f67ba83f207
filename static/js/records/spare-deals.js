// Winnable deals that are kept for when there is no connection.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";

/** @import { Table } from "../model/game.js" */

export const SPARES_KEPT = 10;
const SLOTS_KEPT = 3;

/**
 * @param {string} slot
 * @returns {Table[]}
 */
export function spareDeals(slot) {
  const tables = read(KEYS.spares(slot))?.tables;
  return Array.isArray(tables) ? tables.filter((table) => table?.layout?.deal && table.data) : [];
}

/**
 * @param {string} slot
 * @param {string | null} grade taken if there is one of it
 */
export function takeSpareDeal(slot, grade) {
  const tables = spareDeals(slot);
  const taken = tables.find(({ data }) => data.grade?.toLowerCase() === grade) ?? tables[0];
  if (taken)
    write(KEYS.spares(slot), {
      keptAt: Date.now(),
      tables: tables.filter((table) => table !== taken),
    });
  return /** @type {Table | undefined} */ (taken);
}

/**
 * @param {string} slot
 * @param {Table[]} offered
 */
export function addSpareDeals(slot, offered) {
  const byDeal = new Map(
    [...spareDeals(slot), ...offered].map((table) => [table.layout.deal, table]),
  );
  write(KEYS.spares(slot), {
    keptAt: Date.now(),
    tables: [...byDeal.values()].slice(0, SPARES_KEPT),
  });
  const latestFirst = keys(KEYS.spares()).sort((a, b) => read(b)?.keptAt - read(a)?.keptAt);
  for (const key of latestFirst.slice(SLOTS_KEPT)) write(key, null);
}
