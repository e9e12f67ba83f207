// One game in the browser: what the server has confirmed, and the actions on their way to it.
// One request is in flight at a time. What piles up meanwhile goes in the next.

import { agree, withMemory } from "./layout.js";
import { batchSize, predict, predictAll } from "./predict.js";

/** @import { GameRecord } from "../records/store.js" */
/** @import { Saved, Slot } from "../records/saved-games.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {Record<string, string | undefined>} Data the `data-` attributes of #table */
/** @typedef {{ sealed: string, layout: Layout, data: Data }} Table as the server rendered it */
/** @typedef {{ action: string, ms: number, done?: () => void }} Queued */
/** @typedef {{ actions: string[], restored: boolean, record: GameRecord | null }} Answer */
/**
 * @typedef {object} Swap
 * @property {(incoming: Table) => boolean} before sees the new table; false keeps it out
 * @property {() => void} after runs before the browser paints
 *
 * @typedef {object} Surroundings
 * @property {Clock} clock
 * @property {Slot} slot
 * @property {(sealed: string, actions: string[], swap: Swap) => Promise<{ status: number, text: string }>} post
 * @property {(table: Table, earlier: GameRecord | null) => GameRecord | null} keepRecord
 * @property {() => Promise<unknown>} afterThisFrame
 * @property {(text: string, options: { seconds: number }) => void} tell
 *
 * @typedef {object} Events
 * @property {(layout: Layout) => void} show the table that the player should now see
 * @property {(answer: Answer) => void} answer
 * @property {(isSettled: boolean) => void} settled
 * @property {() => void} begin the page's own table is the one to play
 */
/** @typedef {ReturnType<typeof createSession>} Session */

const RETRY_MS = [300, 600, 1000, 2000, 3000];

/**
 * @param {Table} table the one that came with the page
 * @param {Surroundings} surroundings
 */
export function createSession(table, { clock, slot, post, keepRecord, afterThisFrame, tell }) {
  let game = identityOf(table);
  let confirmed = table.layout;
  let shown = confirmed;
  /** @type {GameRecord | null} */
  let record = null;
  /** @type {Queued[]} */
  let queue = [];
  // A lost answer is asked for again with the very same batch, so the server can tell a retry.
  let sent = 0;
  let busy = false;
  /** A saved game is taking the place of the one on show. */
  let restoring = false;
  /** @type {{ [Name in keyof Events]: Events[Name][] }} */
  const listeners = { show: [], answer: [], settled: [], begin: [] };

  const hasBegun = () => table.data.ms !== undefined || shown.depth > 0;

  function show() {
    for (const listener of listeners.show) listener(shown);
    clock.setInPlay(hasBegun() && !shown.paused && !shown.over);
  }

  /** @param {boolean} isSettled */
  function settle(isSettled) {
    busy = !isSettled;
    for (const listener of listeners.settled) listener(isSettled);
  }

  /**
   * Show an action at once, and send it in its turn.
   * @param {string} action
   */
  function send(action) {
    if (restoring || followOtherTab()) return;
    queue.push({ action, ms: clock.elapsedMs() });
    shown = predict(shown, action) ?? shown;
    show();
    void drain();
    void afterThisFrame().then(keepUnconfirmed);
  }

  /**
   * @param {string} action
   * @returns {Promise<Data>} once the action is answered or dropped
   */
  function ask(action) {
    send(action);
    return new Promise((resolve) => {
      const done = () => resolve(table.data);
      const last = queue.at(-1);
      if (last?.action === action) last.done = done;
      else done();
    });
  }

  /** @param {boolean} replacesSaved save it at once, even untouched */
  function begin(replacesSaved = false) {
    for (const listener of listeners.begin) listener();
    clock.set(Number(table.data.ms ?? 0));
    if (replacesSaved) {
      accept(table);
      keep();
    }
    show();
    settle(true);
  }

  /** @param {Saved} saved */
  function restore(saved) {
    dropQueue();
    restoring = true;
    game = saved;
    record = saved.record ?? null;
    queue = saved.pending.map((timed) => {
      const [action, ms] = timed.split("@");
      return { action, ms: Number(ms) || 0 };
    });
    sent = Math.min(saved.sent ?? 0, queue.length);
    clock.setInPlay(false);
    clock.set(Number(saved.ms) || 0);
    queue.push({ action: "look", ms: clock.elapsedMs() });
    void drain();
  }

  /** Take over what another tab has saved, rather than overwrite it. */
  function followOtherTab() {
    const saved = slot.savedElsewhere() && slot.load();
    if (!saved) return false;
    tell("This game went on in another tab, and carries on from there.", { seconds: 5 });
    restore(saved);
    return true;
  }

  async function drain() {
    if (busy) return;
    settle(false);
    sent ||= batchSize(confirmed, queue);
    await afterThisFrame();
    let failures = 0;
    while (queue.length) {
      const { status, text } = await sendBatch();
      // A fault in the server itself would meet the same batch for ever.
      const passing =
        status === 0 || status === 429 || status > 500 || (status === 500 && failures < 2);
      if (passing) {
        tell("No connection. Your moves are kept, and will go through.", { seconds: Infinity });
        await new Promise((wake) => setTimeout(wake, RETRY_MS[failures++] ?? RETRY_MS.at(-1)));
        continue;
      }
      if (failures) tell("Connected again.", { seconds: 2 });
      failures = 0;
      if (status !== 200) turnBack(text || `The server could not take that (error ${status}).`);
    }
    settle(true);
  }

  function sendBatch() {
    sent ||= batchSize(confirmed, queue);
    const batch = queue.slice(0, sent);
    const restored = restoring;
    return post(game.sealed, batch.map(timedAction), {
      before(incoming) {
        if (queue[0] !== batch[0] || isBehindOtherTab(incoming)) return false;
        reconcile(incoming, batch);
        accept(incoming);
        return true;
      },
      after() {
        restoring = false;
        show();
        const actions = batch.map(({ action }) => action);
        for (const listener of listeners.answer) listener({ actions, restored, record });
        for (const { done } of batch) done?.();
      },
    });
  }

  /** @param {Table} incoming */
  function isBehindOtherTab(incoming) {
    const other = slot.savedElsewhere();
    const { id, revision } = identityOf(incoming);
    return other && !(other.id === id && other.revision < revision) && followOtherTab();
  }

  /**
   * Put the server's table under the actions that are still waiting.
   * @param {Table} incoming
   * @param {Queued[]} batch
   */
  function reconcile({ layout, data }, batch) {
    const expected = predictAll(confirmed, batch);
    const asExpected = !restoring && agree(layout, expected);
    confirmed = asExpected ? withMemory(layout, expected) : layout;
    queue.splice(0, batch.length);
    // Later moves were made on a table that never came to be.
    if ("refused" in data && !asExpected && !restoring) dropQueue();
    sent = batchSize(confirmed, queue);
    shown = predictAll(confirmed, queue);
    const serverMs = Number(data.ms ?? 0);
    const isAnotherGame = data.id !== game.id;
    if (isAnotherGame) queue.forEach((queued) => (queued.ms = 0));
    if (isAnotherGame || confirmed.over || confirmed.paused) clock.set(serverMs);
    else if (clock.limitMs || restoring) clock.set(Math.max(serverMs, clock.elapsedMs()));
  }

  /**
   * Save a table from the server. This comes before it is shown.
   * @param {Table} incoming
   */
  function accept(incoming) {
    const earlier = game;
    table = incoming;
    game = identityOf(incoming);
    record = keepRecord(incoming, record);
    // Merely showing another tab's game must not look like progress to that tab.
    const unchanged = restoring && game.revision === earlier.revision;
    if ((game.revision || record) && !unchanged) keep();
  }

  /** @param {string} reason why the server took none of the batch */
  function turnBack(reason) {
    dropQueue();
    shown = confirmed;
    if (restoring) {
      // The saved game stays in storage until a move on this table replaces it.
      [restoring, game, record] = [false, identityOf(table), null];
      begin();
    } else {
      show();
      if (hasBegun()) keep();
    }
    tell(reason, { seconds: 20 });
  }

  function dropQueue() {
    for (const { done } of queue.splice(0)) done?.();
    sent = 0;
  }

  function keepUnconfirmed() {
    if (queue.length && !restoring && hasBegun() && !slot.savedElsewhere()) keep();
  }

  function keep() {
    const { id, revision, sealed } = game;
    const pending = queue.map(timedAction);
    const over = confirmed.over && !confirmed.revivable;
    slot.save({ id, revision, sealed, pending, sent, ms: clock.elapsedMs(), over, record });
  }

  return {
    send,
    ask,
    begin,
    restore,
    followOtherTab,
    keepUnconfirmed,
    /** The table as the player sees it, with unconfirmed moves played. */
    layout: () => shown,
    isSettled: () => !busy && !queue.length,
    takesMoves: () => !restoring && !shown.paused && !shown.over,
    /** @type {<Name extends keyof Events>(name: Name, listener: Events[Name]) => void} */
    on: (name, listener) => void listeners[name].push(listener),
  };
}

/** @param {Queued} queued */
const timedAction = ({ action, ms }) => `${action}@${ms}`;

/** @param {Table} table */
const identityOf = ({ data, sealed }) => ({
  id: data.id ?? "",
  revision: Number(data.revision),
  sealed,
});
