// Plays one game: shows each input's effect at once, and queues it for the server. This is all that
// a page sees of current-game.js, sender.js, retries.js and tabs.js.

import { createCurrentGame } from "./current-game.js";
import { dealtAgain, gameFrom, movesIn } from "./game.js";
import { takesMoves } from "./layout.js";
import { isPlay, mayMoveCards, predict } from "./predict.js";
import { createRetries } from "./retries.js";
import { createSender } from "./sender.js";
import { createTabs } from "./tabs.js";

/** @import { Slot } from "../records/saved-games.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Data, Table } from "./game.js" */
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
 * @typedef {"needs-connection" | "needs-card" | "not-allowed" | "not-yet" | "other-tab" | "followed" | "taken-back"} Trouble
 * @typedef {{ actions: string[], restored: boolean, record: GameRecord | null }} Answer
 *
 * @typedef {object} Events
 * @property {(layout: Layout) => void} show the table that the player should now see
 * @property {(action: string, before: Layout, after: Layout) => void} play a move was predicted
 * @property {(isSaved: boolean) => void} load another game has taken the place of the one on show
 * @property {(answer: Answer) => void} answer
 * @property {(isSettled: boolean) => void} settled
 * @property {(isDown: boolean) => void} connection
 * @property {(trouble: Trouble) => void} trouble an input had no effect, or lost it
 * @property {(reason: string) => void} rejected the server could not take the game or its batch
 */
/** @typedef {<Name extends keyof Events>(name: Name, ...values: Parameters<Events[Name]>) => void} Emit */
/** @typedef {ReturnType<typeof createSession>} Session */

const TIME_UP = "look:time-up";

/**
 * @param {Table} dealt the table that came with the page
 * @param {Surroundings} surroundings
 */
export function createSession(dealt, surroundings) {
  const { clock, slot, afterThisFrame, newId } = surroundings;
  /** @type {Record<string, Function[]>} */
  const listeners = {};
  /** @type {Emit} */
  const emit = (name, ...values) => listeners[name]?.forEach((listener) => listener(...values));
  /** @type {() => void} */
  const sendQueue = () => void sender.sendQueue();
  const current = createCurrentGame(dealt, surroundings, emit, sendQueue);
  const tabs = createTabs(current, surroundings, emit, sendQueue);
  const retries = createRetries(surroundings, (isDown) => emit("connection", isDown));
  const sender = createSender({ current, tabs, retries }, surroundings, emit);

  /** A ranked run ends by the server's clock alone. */
  function isTimeUp() {
    const { shown } = current;
    return shown?.deal && shown.rules.timed && !shown.ending && clock.elapsedMs() >= clock.limitMs;
  }

  /**
   * @param {string} action
   * @returns {Promise<Data>} the table's data once a question is answered; else empty
   */
  function ask(action) {
    return new Promise((answered) => {
      const trouble = enqueue(action, answered);
      if (trouble) emit("trouble", trouble);
      if (current.game.queue.at(-1)?.answered !== answered) answered({});
    });
  }

  /**
   * Every input either shows its effect, or is a question on its way, or is refused.
   * @param {string} action
   * @param {(data: Data) => void} answered
   * @returns {Trouble | undefined}
   */
  function enqueue(action, answered) {
    if (tabs.follow()) return "followed";
    const { game, shown: before } = current;
    if (!slot.isOwner() && game.queue.length) return "other-tab";
    if (!before || game.queue.some(({ blocks }) => blocks)) return "not-yet";
    if (action !== TIME_UP && isTimeUp())
      return enqueue(TIME_UP, () => {}) ?? enqueue(action, answered);
    if (action === "restart" && before.deal) return restart(before);
    const after = predict(before, action);
    const blocks = !after && mayMoveCards(before, action);
    if (retries.isConnectionDown()) {
      // Each such draw would cost a ranked game a move, and show nothing.
      const isBlind = action === "draw" && after?.piles.waste.at(-1) === null;
      if (!after && isPlay(action) && !blocks) return "not-allowed";
      if (!after || isBlind) {
        sender.tryNow();
        return isBlind ? "needs-card" : "needs-connection";
      }
    }
    if (current.isCopy) [current.game, current.isCopy] = [dealtAgain(game, before, newId()), false];
    current.game.queue.push({
      action,
      ms: clock.elapsedMs(),
      ...(after ? {} : { answered, blocks }),
    });
    slot.claim();
    if (after) {
      [current.shown, current.isUnsaved] = [after, true];
      current.show();
      emit("play", action, before, after);
      void afterThisFrame().then(tabs.saveIfChanged);
    }
    sendQueue();
  }

  /** @param {Layout} layout */
  function restart(layout) {
    tabs.saveIfChanged();
    slot.claim();
    current.replace(dealtAgain(current.game, layout, newId()), 0, false);
    current.save();
    return undefined;
  }

  const unsentMoves = () => movesIn(current.game.queue).length;

  return {
    ask,
    /** @param {string} action */
    send: (action) => void ask(action),
    /**
     * Play the table that came with the page, or another in its place.
     * @param {{ table?: Table, isCopy?: boolean, replacesSaved?: boolean }} how
     */
    begin({ table = dealt, isCopy = false, replacesSaved = false }) {
      slot.ignoreSaved();
      current.replace(gameFrom(table), Number(table.data.ms ?? 0), false);
      current.isCopy = isCopy;
      if (replacesSaved && !isCopy) current.save();
    },
    resume: tabs.resume,
    catchUp: tabs.catchUp,
    takeOver: tabs.takeOver,
    leave: tabs.leave,
    endIfTimeIsUp: () => void (isTimeUp() && enqueue(TIME_UP, () => {})),
    retryNow: retries.retryNow,
    outage: retries.outage,
    isConnectionDown: retries.isConnectionDown,
    isSettled: sender.isSettled,
    /** The table as the player sees it, with unconfirmed moves played. */
    layout: () => current.shown ?? dealt.layout,
    /** False while a game that was saved without its layout waits for the server. */
    hasLayout: () => current.shown !== null,
    /** What the server last said of this game. */
    data: () => current.game.data,
    /** Whether the page shows moves, or a game, that the server's table in it does not. */
    isAhead: () => current.needsLook || unsentMoves() > 0,
    unsentMoves,
    /** @param {string} name */
    hasUnsent: (name) => current.game.queue.some(({ action }) => action === name),
    takesMoves: () => current.shown !== null && takesMoves(current.shown),
    /** @type {<Name extends keyof Events>(name: Name, listener: Events[Name]) => void} */
    on: (name, listener) => void (listeners[name] ??= []).push(listener),
  };
}
