// Plays one game: shows each move at once, saves it, and sends it in its turn. One request is in
// flight at a time, and having no connection is only a long wait for its answer.
//
// Tabs share the saved game. The tab that owns it sends its queue, and the others follow.

import { dealtAgain, gameFrom, movesIn, nextBatch, predicted, timed, withAnswer } from "./game.js";
import { takesMoves } from "./layout.js";
import { isPlay, mayMoveCards, predict } from "./predict.js";

/** @import { Slot, Saved } from "../records/saved-games.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Data, Game, Queued, Table } from "./game.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} Swap
 * @property {(incoming: Table) => boolean} before sees the new table; false keeps it out
 * @property {() => void} after runs before the browser paints
 *
 * @typedef {object} Surroundings
 * @property {Clock} clock
 * @property {Slot} slot
 * @property {(sealed: string, actions: string[], swap: Swap) => Promise<{ status: number, text: string }>} post
 *   the status is 0 unless the site itself answered
 * @property {() => Promise<unknown>} afterThisFrame
 * @property {(ms: number) => Promise<unknown>} wait
 * @property {() => boolean} isOnline false only if the browser knows that it is not
 * @property {() => string} newId
 *
 * @typedef {"needs-line" | "not-allowed" | "not-yet" | "other-tab" | "followed" | "taken-back"} Trouble
 * @typedef {{ actions: string[], restored: boolean, record: GameRecord | null }} Answer
 *
 * @typedef {object} Events
 * @property {(layout: Layout) => void} show the table that the player should now see
 * @property {(action: string, before: Layout, after: Layout) => void} play a move was predicted
 * @property {(isSaved: boolean) => void} load another game has taken the place of the one on show
 * @property {(answer: Answer) => void} answer
 * @property {(isSettled: boolean) => void} settled
 * @property {(isDown: boolean) => void} line
 * @property {(trouble: Trouble) => void} trouble an input had no effect, or lost it
 * @property {(reason: string) => void} rejected the server could not take the game or its batch
 */
/** @typedef {ReturnType<typeof createSession>} Session */

const RETRY_MS = [300, 600, 1000, 2000, 3000];
const TRIES_AT_A_FAULT = 3;
const TIME_UP = "look:time-up";

/**
 * @param {Table} dealt the table that came with the page
 * @param {Surroundings} surroundings
 */
export function createSession(dealt, { clock, slot, post, afterThisFrame, wait, isOnline, newId }) {
  /** @type {Record<string, Function[]>} */
  const listeners = {};
  let game = gameFrom(dealt);
  /** Null while a game that was saved without a layout waits for the server. @type {Layout | null} */
  let shown = dealt.layout;
  /** The page came from the cache, so its game must not be played under the id that it has. */
  let isCopy = false;
  /** The table in the page is not yet the server's own for this game. */
  let needsLook = false;
  let isUnsaved = false;
  let isSending = false;
  let failures = 0;
  let retryNow = () => {};

  /** @type {<Name extends keyof Events>(name: Name, ...values: Parameters<Events[Name]>) => void} */
  const emit = (name, ...values) => listeners[name]?.forEach((listener) => listener(...values));
  const isLineDown = () => failures > 0 || !isOnline();

  const isTimeUp = () =>
    Boolean(
      shown?.deal && shown.rules.timed && !shown.ending && clock.elapsedMs() >= clock.limitMs,
    );

  function show() {
    clock.setInPlay(Boolean(shown?.begun && takesMoves(shown)));
    if (shown) emit("show", shown);
  }

  /**
   * @param {string} action
   * @returns {Promise<Data>} the table's data once a question is answered; else empty
   */
  function ask(action) {
    return new Promise((answered) => {
      const trouble = enqueue(action, answered);
      if (trouble) emit("trouble", trouble);
      if (game.queue.at(-1)?.answered !== answered) answered({});
    });
  }

  /**
   * Every input either shows its effect, or is a question on its way, or is refused.
   * @param {string} action
   * @param {(data: Data) => void} answered
   * @returns {Trouble | undefined}
   */
  function enqueue(action, answered) {
    if (follow()) return "followed";
    if (!slot.isOwner() && game.queue.length) return "other-tab";
    const before = shown;
    if (!before) return "not-yet";
    if (game.queue.some(({ blocks }) => blocks)) return "not-yet";
    if (action !== TIME_UP && isTimeUp())
      return enqueue(TIME_UP, () => {}) ?? enqueue(action, answered);
    if (action === "restart" && before.deal) return restart(before);
    const after = predict(before, action);
    const blocks = !after && mayMoveCards(before, action);
    if (!after && isLineDown()) return isPlay(action) && !blocks ? "not-allowed" : "needs-line";
    if (isCopy) [game, isCopy] = [dealtAgain(game, before, newId()), false];
    game.queue.push({ action, ms: clock.elapsedMs(), ...(after ? {} : { answered, blocks }) });
    slot.claim();
    if (after) {
      [shown, isUnsaved] = [after, true];
      show();
      emit("play", action, before, after);
      void afterThisFrame().then(saveIfChanged);
    }
    void sendQueue();
  }

  /** @param {Layout} layout */
  function restart(layout) {
    saveIfChanged();
    slot.claim();
    replaceGame(dealtAgain(game, layout, newId()), 0, false);
    save();
    return undefined;
  }

  /**
   * @param {Game} next
   * @param {number} ms
   * @param {boolean} isSaved it is not a new deal
   */
  function replaceGame(next, ms, isSaved) {
    withdraw(game.queue);
    [game, shown, needsLook, isCopy, isUnsaved] = [next, predicted(next), isSaved, false, false];
    clock.setInPlay(false);
    clock.set(ms);
    emit("load", isSaved);
    show();
    void sendQueue();
  }

  /** @param {Saved} saved */
  function resume(saved) {
    const { game: next, ms, savedAgoMs } = slot.adopt(saved);
    const now = predicted(next);
    const ranOn = now?.rules.timed && now.begun && !now.ending;
    replaceGame(next, ms + (ranOn ? savedAgoMs : 0), true);
  }

  /** Take up what another tab has saved, rather than overwrite it. */
  function follow() {
    const saved = slot.savedElsewhere();
    if (!saved) return false;
    // The answer to a tab that has only just lost the game can land on top of newer moves.
    if (slot.isBehind(saved)) {
      save();
      return false;
    }
    if (isUnsaved) emit("trouble", "taken-back");
    resume(saved);
    return true;
  }

  function save() {
    if (shown || game.queue.length) slot.save(game, shown, clock.elapsedMs());
    isUnsaved = false;
  }

  function saveIfChanged() {
    if (isUnsaved && !follow()) save();
  }

  /** @param {Queued[]} queued */
  function withdraw(queued) {
    for (const { answered } of queued) answered?.({});
  }

  async function sendQueue() {
    if (isSending) return;
    const hasWork = () => (game.queue.length ? slot.isOwner() : needsLook);
    if (!hasWork()) return emit("settled", !game.queue.length);
    isSending = true;
    emit("settled", false);
    game.sent = nextBatch(game).length;
    await afterThisFrame();
    for (follow(); hasWork(); follow()) {
      const asked = game;
      const { status, text } = await sendBatch();
      // A fault in the site itself would meet the same batch for ever.
      const isPassing = status === 500 ? failures + 1 < TRIES_AT_A_FAULT : status > 500;
      if (status === 0 || status === 429 || isPassing) await waitForLine();
      else {
        const wasDown = failures > 0;
        failures = 0;
        if (wasDown) emit("line", false);
        if (status !== 200 && game === asked && !follow()) turnBack(text);
      }
    }
    isSending = false;
    emit("settled", !game.queue.length);
  }

  function sendBatch() {
    const [asked, restored] = [game, needsLook];
    const batch = nextBatch(game);
    const actions = batch.length ? batch : [{ action: "look", ms: clock.elapsedMs() }];
    // Whoever sends the queue next, after a reload or in another tab, must repeat this batch.
    const isNewBatch = game.sent !== batch.length;
    game.sent = batch.length;
    if (isNewBatch && movesIn(batch).length) save();
    let isAsShown = true;
    return post(game.sealed, actions.map(timed), {
      before(table) {
        slot.keepWaitingResult(table.data);
        if (follow() || game !== asked) return false;
        // By the time that a look arrives, a Speed run may be over. Moves made before still count.
        if (!batch.length && game.queue.length && table.layout.ending) return false;
        isAsShown = accept(batch, table);
        return true;
      },
      after() {
        show();
        const names = actions.map(({ action }) => action);
        emit("answer", { actions: names, restored, record: slot.record() });
        for (const { answered } of batch) answered?.(game.data);
        if (!isAsShown) emit("trouble", "taken-back");
      },
    });
  }

  /**
   * Take the server's table, and save it before it is shown.
   * @param {Queued[]} batch
   * @param {Table} table
   */
  function accept(batch, table) {
    const earlier = game;
    const { game: next, dropped, isAsShown } = withAnswer(game, batch, table);
    [game, shown] = [next, predicted(next)];
    needsLook =
      !next.layout ||
      (next.layout.steps.length === 0 && next.layout.depth > 0 && !("steps" in table.data));
    withdraw(dropped);
    const serverMs = Number(table.data.ms ?? 0);
    const isStopped = !game.queue.length && !takesMoves(table.layout);
    if (table.data.id !== earlier.data.id || isStopped) clock.set(serverMs);
    else clock.set(Math.max(serverMs, clock.elapsedMs()));
    // Merely showing a saved game must not look like progress to other tabs.
    const isNews = movesIn(batch).length || table.data.revision !== earlier.data.revision;
    if (isNews || table.data.id !== earlier.data.id || (!earlier.layout && slot.isOwner())) save();
    return isAsShown;
  }

  async function waitForLine() {
    const questions = game.queue.filter(({ answered }) => answered);
    game.sent = movesIn(game.queue.slice(0, game.sent)).length;
    game.queue = movesIn(game.queue);
    withdraw(questions);
    if (!failures++) emit("line", true);
    if (questions.length) emit("trouble", "needs-line");
    // The page keeps asking, so that it notices when the line is back.
    needsLook ||= !game.queue.length;
    const pause = wait(RETRY_MS[failures - 1] ?? RETRY_MS.at(-1));
    await Promise.race([pause, new Promise((wake) => (retryNow = () => wake(null)))]);
  }

  /** @param {string} reason why the server took none of the batch */
  function turnBack(reason) {
    if (needsLook) {
      // The saved game stays in storage until a move on the page's own table replaces it.
      replaceGame(gameFrom(dealt), 0, false);
    } else {
      withdraw(game.queue);
      [game.queue, game.sent, shown] = [[], 0, game.layout];
      show();
      save();
    }
    emit("rejected", reason);
  }

  return {
    ask,
    /** @param {string} action */
    send: (action) => void ask(action),
    /**
     * Play the table that came with the page, or another in its place.
     * @param {{ table?: Table, isCopy?: boolean, replacesSaved?: boolean }} how
     */
    begin({ table = dealt, isCopy: isKept = false, replacesSaved = false }) {
      slot.ignoreSaved();
      replaceGame(gameFrom(table), Number(table.data.ms ?? 0), false);
      isCopy = isKept;
      if (replacesSaved && !isCopy) save();
    },
    resume,
    /** Follow other tabs. A queue that its tab has left behind is taken over. */
    catchUp() {
      follow();
      if (game.queue.length && slot.isUnowned()) this.takeOver();
    },
    /** Make this the tab that plays the game and sends its queue. */
    takeOver() {
      follow();
      if (game.queue.length && !slot.isOwner()) save();
      void sendQueue();
    },
    /** @param {boolean} forGood the page is closing, so another tab may send the queue */
    leave(forGood) {
      saveIfChanged();
      slot.leave(shown && takesMoves(shown) ? clock.elapsedMs() : 0, forGood);
    },
    endIfTimeIsUp: () => void (isTimeUp() && enqueue(TIME_UP, () => {})),
    retryNow: () => retryNow(),
    /** The table as the player sees it, with unconfirmed moves played. */
    layout: () => shown ?? dealt.layout,
    /** What the server last said of this game. */
    data: () => game.data,
    /** Whether the page shows moves, or a game, that the server's table in it does not. */
    isAhead: () => needsLook || movesIn(game.queue).length > 0,
    unsentMoves: () => movesIn(game.queue).length,
    hasUnsent: (/** @type {string} */ name) => game.queue.some(({ action }) => action === name),
    isSettled: () => !isSending && !game.queue.length,
    isLineDown,
    takesMoves: () => shown !== null && takesMoves(shown),
    /** @type {<Name extends keyof Events>(name: Name, listener: Events[Name]) => void} */
    on: (name, listener) => void (listeners[name] ??= []).push(listener),
  };
}
