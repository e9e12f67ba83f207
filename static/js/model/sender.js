// Sends the queue in batches, one request at a time, and puts each answer under what still waits.

import { movesIn, nextBatch, predicted, timed, withAnswer, withdraw } from "./game.js";
import { takesMoves } from "./layout.js";
import { isFinalRefusal } from "./retries.js";

/** @import { CurrentGame } from "./current-game.js" */
/** @import { Queued, Table } from "./game.js" */
/** @import { Retries } from "./retries.js" */
/** @import { Emit, Surroundings } from "./session.js" */
/** @import { Tabs } from "./tabs.js" */

/**
 * @param {{ current: CurrentGame, tabs: Tabs, retries: Retries }} parts
 * @param {Surroundings} surroundings
 * @param {Emit} emit
 */
export function createSender({ current, tabs, retries }, surroundings, emit) {
  const { clock, slot, post, afterThisFrame } = surroundings;
  let isSending = false;

  const hasWork = () => (current.game.queue.length ? slot.isOwner() : current.needsLook);

  async function sendQueue() {
    if (isSending) return;
    if (!hasWork()) return emit("settled", !current.game.queue.length);
    isSending = true;
    emit("settled", false);
    current.game.sent = nextBatch(current.game).length;
    await afterThisFrame();
    for (tabs.follow(); hasWork(); tabs.follow()) {
      const asked = current.game;
      const { status, text } = await sendBatch();
      if (status !== 200 && !isFinalRefusal(status)) await waitForAnswer(status, text);
      else {
        retries.noteAnswer();
        if (status !== 200 && current.game === asked && !tabs.follow()) turnBack(text);
      }
    }
    isSending = false;
    emit("settled", !current.game.queue.length);
  }

  function sendBatch() {
    const { game, needsLook: restored } = current;
    const batch = nextBatch(game);
    const actions = batch.length ? batch : [{ action: "look", ms: clock.elapsedMs() }];
    // Whoever sends the queue next, after a reload or in another tab, must repeat this batch.
    const isNewBatch = game.sent !== batch.length;
    game.sent = batch.length;
    if (isNewBatch && movesIn(batch).length) current.save();
    let isAsShown = true;
    return post(game.sealed, actions.map(timed), {
      before(table) {
        slot.keepWaitingResult(table.data);
        if (tabs.follow() || current.game !== game) return false;
        // By the time that a look arrives, a Speed run may be over. Moves made before still count.
        if (!batch.length && game.queue.length && table.layout.ending) return false;
        isAsShown = accept(batch, table);
        return true;
      },
      after() {
        current.show();
        const names = actions.map(({ action }) => action);
        emit("answer", { actions: names, restored, record: slot.record() });
        for (const { answered } of batch) answered?.(current.game.data);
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
    const earlier = current.game;
    const { game, dropped, isAsShown } = withAnswer(earlier, batch, table);
    [current.game, current.shown] = [game, predicted(game)];
    current.needsLook =
      !game.layout ||
      (game.layout.steps.length === 0 && game.layout.depth > 0 && !("steps" in table.data));
    withdraw(dropped);
    const serverMs = Number(table.data.ms ?? 0);
    const isAnotherGame = table.data.id !== earlier.data.id;
    const isStopped = !game.queue.length && !takesMoves(table.layout);
    clock.set(isAnotherGame || isStopped ? serverMs : Math.max(serverMs, clock.elapsedMs()));
    // Merely showing a saved game must not look like progress to other tabs.
    const isNews = movesIn(batch).length || table.data.revision !== earlier.data.revision;
    if (isNews || isAnotherGame || (!earlier.layout && slot.isOwner())) current.save();
    return isAsShown;
  }

  /**
   * Moves wait for as long as it takes. Questions are withdrawn.
   * @param {number} status
   * @param {string} reason the site's, if it answered
   */
  function waitForAnswer(status, reason) {
    const { game } = current;
    const questions = game.queue.filter(({ answered }) => answered);
    game.sent = movesIn(game.queue.slice(0, game.sent)).length;
    game.queue = movesIn(game.queue);
    withdraw(questions);
    const nextTry = retries.noteFailure(status);
    if (questions.length && status) emit("rejected", reason);
    else if (questions.length) emit("trouble", "needs-connection");
    // The page keeps asking, so that it notices when the connection is back.
    current.needsLook ||= !game.queue.length;
    return nextTry;
  }

  /** Find out at once whether the site answers again. */
  function tryNow() {
    current.needsLook ||= !current.game.queue.length;
    retries.retryNow();
    void sendQueue();
  }

  /** @param {string} reason why the server took none of the batch */
  function turnBack(reason) {
    const { game } = current;
    if (current.needsLook) current.reset();
    else {
      withdraw(game.queue);
      [game.queue, game.sent, current.shown] = [[], 0, game.layout];
      current.show();
      current.save();
    }
    emit("rejected", reason);
  }

  return { sendQueue, tryNow, isSettled: () => !isSending && !current.game.queue.length };
}
