// The game on this page: what the server has confirmed, and the actions on their way to it.
// One request is in flight at a time. What piles up meanwhile goes in the next.

import { putRecord } from "../stats/records.js";
import { elapsedMs, limitMs, setElapsed, setInPlay } from "./clock.js";
import { agree, readLayout, withMemory } from "./layout.js";
import { announce, remark } from "./messages.js";
import { measure } from "./motion.js";
import { board, form, root, table } from "./page.js";
import { batchSize, predict, predictAll } from "./predict.js";
import { recordOf } from "./record.js";
import { load, save, savedElsewhere } from "./saved.js";
import { measureChange, show } from "./view.js";
import { post } from "./wire.js";

/** @import { GameRecord } from "../stats/records.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Measured } from "./motion.js" */
/** @import { Saved } from "./saved.js" */
/** @typedef {{ action: string, ms: number, done?: () => void }} Queued */
/** @typedef {{ actions: string[], restored: boolean, record: GameRecord | null }} Answer */

const LONGEST_FRAME_MS = 80;
const RETRY_MS = [300, 600, 1000, 2000, 3000];
const draw = Number(form.dataset.draw);

let game = identityOf(table);
let confirmed = readLayout(table, draw);
let shown = confirmed;
/** @type {GameRecord | null} */
let record = null;
/** @type {Queued[]} */
let queue = [];
// A lost answer is asked for again with the very same batch, so the server can tell a retry.
let sent = 0;
let busy = false;
let inputs = 0;
/** A saved game is taking the place of the one on show. */
let restoring = false;
/** @type {((answer: Answer) => void)[]} */
const listeners = [];

/** The table as the player sees it, with unconfirmed moves played. */
export const layout = () => shown;
/** How many actions this page has queued in all. */
export const inputCount = () => inputs;
export const isSettled = () => !busy && !queue.length;
export const takesMoves = () => !restoring && !shown.paused && !shown.over;

/** @param {(answer: Answer) => void} listener */
export function onAnswer(listener) {
  listeners.push(listener);
}

/**
 * Show an action at once, and send it in its turn.
 * @param {string} action
 * @param {Measured} [before] where the cards were, if the caller has moved some
 */
export function send(action, before) {
  if (restoring || followOtherTab()) return show(shown, before ?? null);
  const predicted = predict(shown, action);
  inputs++;
  queue.push({ action, ms: elapsedMs() });
  before ??= measureChange(shown, predicted ?? shown);
  shown = predicted ?? shown;
  show(shown, before);
  runClock();
  void drain();
  void afterThisFrame().then(keepUnconfirmed);
}

/**
 * @param {string} action
 * @returns {Promise<DOMStringMap>} the data of #table once the action is answered or dropped
 */
export function ask(action) {
  send(action);
  return new Promise((resolve) => {
    const done = () => resolve({ ...table.dataset });
    const last = queue.at(-1);
    if (last?.action === action) last.done = done;
    else done();
  });
}

/**
 * Play the table that came with the page.
 * @param {boolean} replacesSaved save it at once, even untouched
 */
export function begin(replacesSaved = false) {
  root.classList.remove("restoring");
  table.inert = false;
  Object.assign(table.dataset, JSON.parse(table.dataset.withheld ?? "{}"));
  setElapsed(Number(table.dataset.ms ?? 0));
  if (replacesSaved) {
    accept(table);
    keep();
  }
  show(shown, null);
  runClock();
  form.toggleAttribute("data-settled", true);
}

/** @param {Saved} saved */
export function restore(saved) {
  dropQueue();
  restoring = true;
  game = saved;
  record = saved.record ?? null;
  queue = saved.pending.map((timed) => {
    const [action, ms] = timed.split("@");
    return { action, ms: Number(ms) || 0 };
  });
  sent = Math.min(saved.sent ?? 0, queue.length);
  setInPlay(false);
  setElapsed(Number(saved.ms) || 0);
  queue.push({ action: "look", ms: elapsedMs() });
  void drain();
}

/** Take over what another tab has saved, rather than overwrite it. */
export function followOtherTab() {
  const saved = savedElsewhere() && load();
  if (!saved) return false;
  remark("This game went on in another tab, and carries on from there.", { seconds: 5 });
  restore(saved);
  return true;
}

async function drain() {
  if (busy) return;
  busy = true;
  form.toggleAttribute("data-settled", false);
  sent ||= batchSize(confirmed, queue);
  await afterThisFrame();
  let failures = 0;
  while (queue.length) {
    const { status, text } = await sendBatch();
    // A fault in the server itself would meet the same batch for ever.
    const passing =
      status === 0 || status === 429 || status > 500 || (status === 500 && failures < 2);
    if (passing) {
      remark("No connection. Your moves are kept, and will go through.", { seconds: Infinity });
      await new Promise((wake) => setTimeout(wake, RETRY_MS[failures++] ?? RETRY_MS.at(-1)));
      continue;
    }
    if (failures) remark("Connected again.", { seconds: 2 });
    failures = 0;
    if (status !== 200) turnBack(text || `The server could not take that (error ${status}).`);
  }
  busy = false;
  form.toggleAttribute("data-settled", true);
}

function sendBatch() {
  sent ||= batchSize(confirmed, queue);
  const batch = queue.slice(0, sent);
  const restored = restoring;
  /** @type {Measured | null} */
  let measured = null;
  return post(game.sealed, batch.map(timedAction), {
    before(incoming) {
      if (queue[0] !== batch[0] || isBehindOtherTab(incoming)) return false;
      measured = root.classList.contains("restoring") ? null : measure(board);
      reconcile(incoming, batch);
      accept(incoming);
      return true;
    },
    after() {
      restoring = false;
      root.classList.remove("restoring");
      show(shown, measured);
      runClock();
      announce(table.dataset.said);
      const actions = batch.map(({ action }) => action);
      for (const listener of listeners) listener({ actions, restored, record });
      for (const { done } of batch) done?.();
    },
  });
}

/** @param {HTMLElement} incoming */
function isBehindOtherTab(incoming) {
  const other = savedElsewhere();
  const { id, revision } = identityOf(incoming);
  return other && !(other.id === id && other.revision < revision) && followOtherTab();
}

/**
 * Put the server's table under the actions that are still waiting.
 * @param {HTMLElement} incoming
 * @param {Queued[]} batch
 */
function reconcile(incoming, batch) {
  const expected = predictAll(confirmed, batch);
  const answered = readLayout(incoming, draw);
  const asExpected = !restoring && agree(answered, expected);
  confirmed = asExpected ? withMemory(answered, expected) : answered;
  queue.splice(0, batch.length);
  // Later moves were made on a table that never came to be.
  if ("refused" in incoming.dataset && !asExpected && !restoring) dropQueue();
  sent = batchSize(confirmed, queue);
  shown = predictAll(confirmed, queue);
  const serverMs = Number(incoming.dataset.ms ?? 0);
  const isAnotherGame = incoming.dataset.id !== game.id;
  if (isAnotherGame) queue.forEach((queued) => (queued.ms = 0));
  if (isAnotherGame || confirmed.over || confirmed.paused) setElapsed(serverMs);
  else if (limitMs || restoring) setElapsed(Math.max(serverMs, elapsedMs()));
}

/**
 * Save a table from the server. This comes before it is shown.
 * @param {HTMLElement} incoming
 */
function accept(incoming) {
  const [earlierGame, earlier] = [game, record];
  game = identityOf(incoming);
  record = recordOf(incoming, earlier);
  const isNews = record?.id !== earlier?.id || record?.result !== earlier?.result;
  if (record && isNews) putRecord(record);
  // Merely showing another tab's game must not look like progress to that tab.
  const unchanged = restoring && game.revision === earlierGame.revision;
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
    show(shown, measure(board));
    if (hasBegun()) keep();
  }
  remark(reason, { seconds: 20 });
}

function dropQueue() {
  for (const { done } of queue.splice(0)) done?.();
  sent = 0;
}

function keepUnconfirmed() {
  if (queue.length && !restoring && hasBegun() && !savedElsewhere()) keep();
}

addEventListener("pagehide", keepUnconfirmed);

function keep() {
  const { id, revision, sealed } = game;
  const pending = queue.map(timedAction);
  save({
    id,
    revision,
    sealed,
    pending,
    sent,
    ms: elapsedMs(),
    over: confirmed.over && !confirmed.revivable,
    record,
  });
}

/** The card sets off first. A hidden page has no frames, so there is a limit to the wait. */
function afterThisFrame() {
  return new Promise((wake) => {
    requestAnimationFrame(() => setTimeout(wake));
    setTimeout(wake, LONGEST_FRAME_MS);
  });
}

function runClock() {
  setInPlay(hasBegun() && !shown.paused && !shown.over);
}

function hasBegun() {
  return table.dataset.ms !== undefined || shown.depth > 0;
}

/** @param {Queued} queued */
function timedAction({ action, ms }) {
  return `${action}@${ms}`;
}

/** @param {HTMLElement} element a table */
function identityOf(element) {
  const sealed = element.querySelector("[name=game]")?.getAttribute("value") ?? "";
  return { id: element.dataset.id ?? "", revision: Number(element.dataset.revision), sealed };
}
