// Saved games: one for each page and set of options, shared by all tabs.

import { KEYS } from "../lib/storage-keys.js";
import { keys, onChange, read, reportTrouble, write } from "../lib/storage.js";
import { locale } from "../lib/words.js";
import { movesIn, timed } from "../model/game.js";
import { canGoOn, PILES } from "../model/layout.js";
import { recordFrom } from "./from-table.js";
import { keepForReview } from "./reviewable.js";
import { claimSlot, isMine } from "./slots.js";
import { putRecord, recordOf } from "./store.js";
import { keepWaitingResult } from "./waiting-results.js";

/** @import { Key } from "../lib/storage-keys.js" */
/** @import { Data, Game } from "../model/game.js" */
/** @import { Layout } from "../model/layout.js" */
/** @import { GameRecord } from "./store.js" */

/**
 * Browsers keep these, so a field is never dropped or changed, and a new one is optional.
 * @typedef {object} Saved
 * @property {string} id
 * @property {number} revision
 * @property {string} sealed
 * @property {string[]} pending timed actions that the server has not confirmed
 * @property {number} [sent] how many of them went in a request that may have arrived
 * @property {Layout | null} [layout] of the sealed game
 * @property {Data} [data] of the sealed game
 * @property {number} [ms] playing time
 * @property {boolean} [over] for good, once the pending actions are played
 * @property {GameRecord | null} [record]
 * @property {string} [url]
 * @property {string} [name]
 * @property {string} [locale] the language of the name; English if there is none
 * @property {number} [savedAt]
 * @property {string} [stamp] changes with each save, so a tab can tell that another has saved
 * @property {string} [owner] the tab that sends the pending actions
 * @property {number} [turn] rises each time that a tab takes the game over
 */
/** @typedef {ReturnType<typeof openSlot>} Slot */

const FINISHED_GAMES_KEPT = 30;
const DATA_KEPT =
  "id revision status moves actions score ms par best grade assisted goals undid unranked".split(
    " ",
  );

export const newStamp = () => Math.random().toString(36).slice(2);

/** @param {Key} key */
export const readSaved = (key) => soundGame(read(key));

/**
 * @param {any} saved as it was stored
 * @returns {Saved | null}
 */
export function soundGame(saved) {
  if (saved === null) return null;
  const { sealed, pending, layout } = saved;
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  if (!isText(sealed) || !Array.isArray(pending) || !pending.every(isText)) {
    reportTrouble("damaged");
    return null;
  }
  const lists = [layout?.steps, layout?.undone, ...PILES.map((pile) => layout?.piles?.[pile])];
  // The server can always tell the layout again.
  return lists.every(Array.isArray) && layout.hidden && layout.rules
    ? saved
    : { ...saved, layout: null };
}

/**
 * @param {Saved} saved
 * @returns {Game}
 */
export function gameIn({ id, revision, sealed, pending, sent = 0, layout = null, data }) {
  const queue = pending.map((word) => {
    const [action, ms] = word.split("@");
    return { action, ms: Number(ms) || 0 };
  });
  return {
    sealed,
    layout,
    queue,
    sent: Math.min(sent, queue.length),
    data: { ...data, id, revision: `${revision}` },
  };
}

/** @param {Game} game */
export function storedForm({ sealed, layout, data, queue, sent }) {
  return {
    id: data.id ?? "",
    revision: Number(data.revision),
    sealed,
    pending: movesIn(queue).map(timed),
    sent: movesIn(queue.slice(0, sent)).length,
    layout,
    data: Object.fromEntries(DATA_KEPT.map((name) => [name, data[name]])),
  };
}

/**
 * The place where one page keeps its game, as one tab sees it.
 * @param {string} name
 * @param {Data} page its `url` and `name`, the kind of deal, its date and its options
 */
export function openSlot(name, page) {
  const key = claimSlot(name);
  // A win that is being played again goes wherever its second try does.
  if (page.kind === "daily") claimSlot(KEYS.replayed(name).slice(KEYS.game().length));
  const tab = newStamp();
  /** The last that this tab has read or written. @type {Partial<Saved>} */
  let known = {};
  let isOwner = true;
  let isRefused = false;

  /**
   * @param {Game} game
   * @param {Layout | null} shown
   * @param {number} ms
   */
  function keepRecord(game, shown, ms) {
    const earlier = known.record;
    if (!shown) return earlier;
    const isAhead = shown.begun && movesIn(game.queue).length > 0;
    const result = canGoOn(shown) ? "playing" : shown.ending === "won" ? "won" : "lost";
    const undid = game.queue.some(({ action }) => action === "undo");
    const record = recordFrom(
      page,
      game.data,
      isAhead ? { result, moves: shown.moves, ms, undid } : null,
      earlier,
    );
    const isNews =
      record?.id !== earlier?.id ||
      record?.result !== earlier?.result ||
      // The bankroll counts games under way.
      (record?.scoring === "vegas" && record.score !== earlier?.score);
    // An undo out of a dead end outranks the stored loss only once the server has confirmed it.
    const wasLost = record && recordOf(record.id)?.result === "lost";
    if (record && (isNews || wasLost || record.result !== "playing")) putRecord(record);
    return record;
  }

  return {
    key,
    read: () => readSaved(key),
    /** A daily's win outlasts a second try that was not begun or not won. */
    bringBackWin() {
      const [saved, old] = [readSaved(key), read(KEYS.replayedWin)];
      const isOld = old?.key === key;
      const win = readSaved(winKey(key)) ?? (isOld ? soundGame(old.saved) : null);
      const isLeft = saved && !isWonDaily(saved) && (!saved.record || saved.over);
      if (!win || !isLeft || !putBack(key, win)) return false;
      if (saved.record) keepForReview(saved.record, saved.sealed);
      if (isOld) write(KEYS.replayedWin, null);
      return write(winKey(key), null);
    },
    /** Leave the saved game alone until this tab saves another. */
    ignoreSaved() {
      const { stamp, turn } = readSaved(key) ?? {};
      [known, isOwner] = [{ stamp, turn }, true];
    },
    /** What another tab has saved since this one last looked. */
    savedElsewhere() {
      const saved = readSaved(key);
      return saved && saved.stamp !== known.stamp ? saved : null;
    },
    /** @param {() => void} changed */
    onSavedElsewhere: (changed) => onChange((other) => other === key && changed()),
    /** @param {Saved} saved */
    isBehind: (saved) => isOwner && saved.id === known.id && (saved.turn ?? 0) < (known.turn ?? 0),
    /** @param {Saved} saved */
    adopt(saved) {
      [known, isOwner] = [saved, saved.owner === tab];
      const savedAgoMs = Math.max(0, Date.now() - (saved.savedAt ?? Infinity));
      return { game: gameIn(saved), ms: Number(saved.ms) || 0, savedAgoMs };
    },
    /** False if storage has refused this tab's latest save. */
    isSaved: () => !isRefused,
    isOwner: () => isOwner,
    isUnowned: () => !known.owner,
    /** Own the game. Other tabs hear of that with the next save. */
    claim: () => void (isOwner = true),
    record: () => known.record ?? null,
    keepWaitingResult,
    /**
     * @param {Game} game
     * @param {Layout | null} shown
     * @param {number} ms
     */
    save(game, shown, ms) {
      const replaced = readSaved(key);
      if (replaced && replaced.id !== game.data.id) makeRoom(key, replaced);
      const saved = {
        ...storedForm(game),
        ms,
        over: shown ? !canGoOn(shown) : known.over,
        record: keepRecord(game, shown, ms),
        url: page.url,
        name: page.name,
        locale: locale(),
        savedAt: Date.now(),
        stamp: newStamp(),
        owner: tab,
        turn: (known.turn ?? 0) + Number(known.owner !== tab),
      };
      isRefused = !write(key, saved);
      known = isRefused ? { ...saved, stamp: replaced?.stamp } : saved;
      isOwner = true;
    },
    /**
     * @param {number} ms the clock alone is no reason for other tabs to follow
     * @param {boolean} forGood
     */
    leave(ms, forGood) {
      const saved = readSaved(key);
      if (!saved || saved.stamp !== known.stamp || saved.id !== known.id) return;
      if (ms > (saved.ms ?? 0)) Object.assign(saved, { ms, savedAt: Date.now() });
      if (forGood && isOwner && saved.pending.length)
        Object.assign(saved, { owner: "", stamp: newStamp() });
      write(key, saved);
    },
    /** Their records stay. Only the result card of an old game goes. */
    forgetOldFinishedGames() {
      const finished = everybodysGames().filter(
        (saved) => saved.key !== key && saved.over && !saved.pending.length,
      );
      for (const saved of finished.slice(FINISHED_GAMES_KEPT)) write(saved.key, null);
    },
  };
}

/** @param {Saved} saved */
const isWonDaily = ({ record }) => record?.kind === "daily" && record.result === "won";

/** @param {Key} key of a slot */
const winKey = (key) => KEYS.replayed(key.slice(KEYS.game().length));

/**
 * Put a game in a slot from outside a session. Every tab there follows, and the first takes it over.
 * @param {Key} key
 * @param {Saved} saved
 * @returns {boolean} whether it was stored
 */
export function putBack(key, saved) {
  const replaced = readSaved(key);
  const turn = Math.max(saved.turn ?? 0, replaced?.turn ?? 0) + 1;
  if (!write(key, { ...saved, owner: "", turn, stamp: newStamp() })) return false;
  if (replaced && replaced.id !== saved.id) makeRoom(key, replaced);
  return true;
}

/**
 * @param {Key} key
 * @param {Saved} replaced
 */
function makeRoom(key, replaced) {
  if (!isWonDaily(replaced)) return setAside(replaced);
  const earlier = readSaved(winKey(key));
  if (earlier) setAside(earlier);
  write(winKey(key), replaced);
}

/** The saved games of whoever is playing, the latest first. */
export const savedGames = () => everybodysGames().filter(isMine);

export function everybodysGames() {
  return keys(KEYS.game())
    .flatMap((key) => {
      const saved = readSaved(key);
      return saved ? [{ key, ...saved }] : [];
    })
    .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** @param {Saved} saved a game whose slot is wanted for another */
function setAside(saved) {
  let { record } = saved;
  if (record?.result === "playing") {
    record = {
      ...record,
      result: "abandoned",
      revision: record.revision + 1,
      updatedAt: Date.now(),
    };
    putRecord(record);
    keepForReview(record, saved.sealed);
  }
  if (record && saved.pending.length) write(KEYS.unsent(saved.id), { ...saved, record });
}
