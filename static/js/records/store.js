// One record a game, kept in the browser. Each has a key of its own, so two tabs never write over
// each other's games, and damage to one costs only that one.

import { listenersOfThisPage } from "../lib/page-life.js";
import { KEYS } from "../lib/storage-keys.js";
import { keys, onChange, read, reportTrouble, write } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { faultIn, pack, unpack } from "./fields.js";
import { hiddenGames } from "./ledger.js";
import { RESULTS, SPEED_RUN_MS } from "./schema.js";

/**
 * `unscored` says that its score and goals are still to come, and is never stored.
 * @typedef {import("./schema.js").StoredRecord & { unscored?: boolean }} GameRecord
 */

/** @typedef {(record: GameRecord, source: "played" | "merged") => void} Listener */

/** @type {Listener[]} */
const listeners = listenersOfThisPage();
/** @type {(() => void)[]} */
const watchers = listenersOfThisPage();

/**
 * Unpacking is most of the cost of a long history, so readers share records and must not change
 * them. Storage is still asked each time, since another tab may have written to it.
 * @type {Map<string, { packed: string, record: GameRecord }>}
 */
const unpacked = new Map();

// Each time that a game is taken back, its record's revisions go on from the next multiple of this.
const REVISIONS_IN_A_LIFE = 100_000;

/** Records that were refused. Its message is a sentence for the player. */
export class Refusal extends Error {}

/**
 * Store a game's record, in place of any older one with its id.
 * @param {GameRecord} played
 */
export function putRecord(played) {
  const old = recordOf(played.id);
  const lift = old && !lifeStart(played) ? lifeStart(old) : 0;
  const record = { ...played, revision: played.revision + lift };
  if (old && !isNewer(record, old)) return;
  // A game keeps the date on which it began, wherever it is finished.
  const packed = pack(
    old ? { ...record, begunDay: old.begunDay, begunAt: old.begunAt, zone: old.zone } : record,
  );
  const stored = unpack(record.id, packed);
  if (!stored) return reportTrouble("damaged");
  write(KEYS.record(record.id), packed);
  listeners.forEach((listener) => listener(stored, "played"));
}

/**
 * Let a game that was ended be under way again, also for devices that have heard of its end.
 * @param {string} id
 */
export function reopenRecord(id) {
  const ended = recordOf(id);
  if (!ended || ended.result === "won") return;
  const revision = lifeStart(ended) + REVISIONS_IN_A_LIFE;
  putRecord({ ...ended, result: "playing", revision, updatedAt: Date.now() });
}

/** @param {GameRecord} record */
const lifeStart = ({ revision }) => revision - (revision % REVISIONS_IN_A_LIFE);

/**
 * Whether it is all that a reset has left of a game.
 * @param {GameRecord | null} record
 */
export const isBlank = (record) => record?.updatedAt === 0 && record.kind === "practice";

/** @returns {GameRecord[]} those of whoever is playing, in the order in which they last changed */
export function allRecords() {
  const hidden = hiddenGames();
  return keys(KEYS.record())
    .map((key) => key.slice(KEYS.record().length))
    .flatMap((id) => (hidden.has(id) ? [] : (recordOf(id) ?? [])))
    .filter((record) => !isBlank(record))
    .map(withTimeUp)
    .sort((a, b) => a.updatedAt - b.updatedAt || (a.id < b.id ? -1 : 1));
}

/**
 * Add records from elsewhere: all of them, or none. Of two with one id, the higher revision wins.
 * @param {any[]} list
 * @param {(record: GameRecord) => GameRecord | null} [revise] what to merge in the place of each
 * @returns {{added: number, updated: number, known: number}} counts of games
 * @throws {Refusal} if one is no record, or storage does not take them
 */
export function mergeRecords(list, revise = (record) => record) {
  /** @type {Map<string, GameRecord>} */
  const offered = new Map();
  list.forEach((record, index) => {
    const fault = faultIn(record, index + 1);
    if (fault) throw new Refusal(fault);
    const twin = offered.get(record.id);
    if (!twin || isNewer(record, twin)) offered.set(record.id, record);
  });
  /** @type {[GameRecord, GameRecord | null][]} */
  const changes = [];
  const revised = [...offered.values()].flatMap((record) => revise(record) ?? []);
  for (const record of revised) {
    const old = recordOf(record.id);
    if (old && !isNewer(record, old)) continue;
    if (!write(KEYS.record(record.id), pack(record))) {
      for (const [{ id }, before] of changes.reverse())
        write(KEYS.record(id), before && pack(before));
      throw new Refusal(
        message("This browser’s storage is full or blocked, so it cannot keep these games."),
      );
    }
    changes.push([record, old]);
  }
  for (const [record] of changes) {
    if (isBlank(record)) forgetSummary(record.id);
    listeners.forEach((listener) => listener(record, "merged"));
  }
  const updated = changes.filter(([, old]) => old && !isBlank(old)).length;
  return { added: changes.length - updated, updated, known: revised.length - changes.length };
}

/** @param {Iterable<string>} ids */
export function removeRecords(ids) {
  for (const id of ids) {
    write(KEYS.record(id), null);
    forgetSummary(id);
  }
  watchers.forEach((watcher) => watcher());
}

/** @param {string} id */
function forgetSummary(id) {
  write(KEYS.summary(id), null);
  write(KEYS.summaryDue(id), null);
}

/**
 * Hear of each record that this page stores.
 * @param {Listener} listener
 */
export function onRecord(listener) {
  listeners.push(listener);
}

/**
 * Hear that any record may have changed, here or in another tab.
 * @param {(record?: GameRecord) => void} watcher is given the record, if this page stored it
 */
export function onAnyChange(watcher) {
  onRecord(watcher);
  watchers.push(watcher);
  onChange((key) => key.startsWith(KEYS.record()) && watcher());
}

/**
 * @param {string} id
 * @returns {GameRecord | null}
 */
export function recordOf(id) {
  const packed = read(KEYS.record(id));
  if (packed === null) return null;
  const known = unpacked.get(id);
  if (known && known.packed === packed) return known.record;
  const record = unpack(id, packed);
  if (record) unpacked.set(id, { packed, record });
  else reportTrouble("damaged");
  return record;
}

/**
 * Where two devices took one game to the same revision, the more settled result stands.
 * @param {GameRecord} record
 * @param {GameRecord} other
 */
function isNewer(record, other) {
  const settled = RESULTS.indexOf(record.result) - RESULTS.indexOf(other.result);
  return (record.revision - other.revision || settled) > 0;
}

/**
 * A Speed run whose time has passed is lost, though no table was open to say so. That is not
 * stored, since another device may have finished the run.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export function withTimeUp(record) {
  const ms = SPEED_RUN_MS[record.draw];
  const isUp =
    record.result === "playing" && record.challenge === "speed" && Date.now() > record.begunAt + ms;
  return isUp ? { ...record, result: "lost", ms } : record;
}
