// Games that the player has just ended, each as it stood before, so that it can be taken back.

import { signedInAccount } from "../lib/signed-in.js";
import { forAccount, KEYS, splitAccount } from "../lib/storage-keys.js";
import { keys, read, write } from "../lib/storage.js";
import { putBack, readSaved, soundGame } from "./saved-games.js";
import { putRecord, recordOf, reopenRecord, withTimeUp } from "./store.js";
import { cardsOf, wasStudied } from "./studied.js";

/** @import { Key } from "../lib/storage-keys.js" */
/** @import { Saved } from "./saved-games.js" */
/** @import { GameRecord } from "./store.js" */

/**
 * @typedef {object} Ended
 * @property {Key} key of its slot
 * @property {Saved & { record: GameRecord }} saved
 * @property {number} at
 * @property {boolean} [isMovedOn] one move has been made since, which may have been a stray tap
 */

const KEPT_MS = 60 * 60_000;

const ownKey = () => forAccount(KEYS.ended, signedInAccount());

/** @param {Ended[]} list */
const store = (list) => write(ownKey(), list.length ? list : null);

/** @returns {Ended[]} the latest first */
function kept() {
  return [read(ownKey()) ?? []]
    .flat()
    .filter((ended) => Date.now() - ended?.at < KEPT_MS && ended.saved?.record)
    .filter(({ key }) => typeof key === "string")
    .filter(({ key }) => (splitAccount(key).account ?? "") === signedInAccount())
    .flatMap((ended) => {
      const saved = soundGame(ended.saved);
      return saved ? { ...ended, saved } : [];
    });
}

/** @returns {Ended[]} everybody's, since a guest's game may be summarised on an account's page */
export const endingsKept = () =>
  keys(KEYS.ended)
    .flatMap((key) => read(key) ?? [])
    .filter((ended) => Date.now() - ended?.at < KEPT_MS && ended.saved);

/** @param {(saved: Saved) => boolean} mustStand */
export function dropEndings(mustStand) {
  for (const key of keys(KEYS.ended)) {
    const left = [read(key) ?? []]
      .flat()
      .filter((ended) => ended?.saved && !mustStand(ended.saved));
    write(key, left.length ? left : null);
  }
}

/**
 * The server closes a ranked attempt when its game ends, so that must stand.
 * @param {Saved["layout"]} layout
 * @param {Saved["data"]} data
 * @param {string | undefined} kind
 */
export function mayRank(layout, data, kind) {
  if (data?.unranked) return data.unranked === "went-back";
  // A guest's daily, whose cards the browser knows, can still become an account's attempt.
  return !layout?.deal || Boolean(signedInAccount() && kind === "daily");
}

/**
 * Call this just before a game is ended.
 * @param {Key} key of its slot
 * @returns {boolean} false if it could not be taken back, so the player must be asked first
 */
export function keepBeforeEnding(key) {
  const saved = readSaved(key);
  if (!saved?.record || saved.over || mayRank(saved.layout, saved.data, saved.record.kind))
    return false;
  const ended = { key, saved: { ...saved, record: saved.record }, at: Date.now() };
  return store([ended, ...kept().filter((other) => other.saved.id !== saved.id)]);
}

/** Those that can be taken back now, the latest first. */
export function endedGames() {
  return kept().filter(({ key, saved: { id, record } }) => {
    const [inSlot, result] = [readSaved(key), recordOf(id)?.result];
    const hasEnded = inSlot?.id !== id || inSlot.over;
    const cards = cardsOf(key.slice(KEYS.game().length));
    const isSpoiled = !record.assisted && wasStudied(cards ?? id);
    return hasEnded && result && result !== "won" && !isSpoiled && withTimeUp(record) === record;
  });
}

/** @param {Key} key of a slot whose endings must stand */
export const letGo = (key) => store(kept().filter((ended) => ended.key !== key));

/**
 * The second move after an ending shows that it was meant.
 * @param {string | undefined} playing the id of the game that the move was made in
 */
export function noteMove(playing) {
  if (read(ownKey()) === null) return;
  const left = kept().filter(({ saved, isMovedOn }) => !isMovedOn && saved.id !== playing);
  store(left.map((ended) => ({ ...ended, isMovedOn: true })));
}

/**
 * Put a game back in its slot and in the statistics, as if it had not ended.
 * @param {Ended} ended
 * @returns {boolean} false if storage did not take it
 */
export function takeBack({ key, saved }) {
  const next = readSaved(key);
  if (!putBack(key, saved)) return false;
  store(kept().filter((ended) => ended.saved.id !== saved.id));
  const stray = next && next.id !== saved.id && !next.over && recordOf(next.id);
  if (stray) {
    // A record that other devices may have cannot be removed, but practice counts for nothing.
    putRecord({ ...stray, kind: "practice", day: null, revision: stray.revision + 1 });
    write(KEYS.unsent(stray.id), null);
  }
  write(KEYS.unsent(saved.id), null);
  reopenRecord(saved.id);
  // A dead end was lost already, and keeps its place among the other results.
  if (saved.record.result !== "playing") putRecord(saved.record);
  return true;
}
