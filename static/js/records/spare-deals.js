// Winnable deals that are kept for when there is no connection.

import { KEYS } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";

/** @import { Table } from "../model/game.js" */

const SPARES_KEPT = 10;
const GRADES = ["easy", "medium", "hard"];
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
 * @param {string} grade
 */
export const lacksSpareDeals = (slot, grade) =>
  spareDeals(slot).length < SPARES_KEPT || keptFor(slot) !== grade;

/** @param {string} slot */
const keptFor = (slot) => read(KEYS.spares(slot))?.grade ?? "any";

/**
 * @param {string} slot
 * @param {string} grade if it is one, the deal that comes nearest to it is taken
 */
export function takeSpareDeal(slot, grade) {
  const tables = spareDeals(slot);
  const wanted = GRADES.indexOf(grade);
  /** @param {Table} table */
  const distance = ({ data }) =>
    wanted < 0 ? 0 : Math.abs(GRADES.indexOf(data.grade?.toLowerCase() ?? "") - wanted);
  const [taken] = tables.toSorted((a, b) => distance(a) - distance(b));
  if (!taken) return undefined;
  write(KEYS.spares(slot), {
    keptAt: Date.now(),
    grade: keptFor(slot),
    tables: tables.filter((table) => table !== taken),
  });
  write(KEYS.playedSpares, [nameOf(taken), ...played()].slice(0, PLAYED_KEPT));
  return taken;
}

/**
 * @param {string} slot
 * @param {Table[]} offered
 * @param {string} grade the one that they were asked in. They go before those of another
 */
export function addSpareDeals(slot, offered, grade = "any") {
  const [kept, added] = [spareDeals(slot), unplayed(offered)];
  if (!added.length) return;
  const tables = keptFor(slot) === grade ? [...kept, ...added] : [...added, ...kept];
  const byDeal = new Map(tables.map((table) => [table.layout.deal, table]));
  write(KEYS.spares(slot), {
    keptAt: Date.now(),
    grade,
    tables: [...byDeal.values()].slice(0, SPARES_KEPT),
  });
  const latestFirst = keys(KEYS.spares()).sort((a, b) => read(b)?.keptAt - read(a)?.keptAt);
  for (const key of latestFirst.slice(SLOTS_KEPT)) write(key, null);
}
