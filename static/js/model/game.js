// One game in the browser, as data: what the server has confirmed, and the actions queued on it.

import { agree, opening, withMemory } from "./layout.js";
import { predict } from "./predict.js";

/** @import { Layout } from "./layout.js" */

/**
 * @typedef {Record<string, string | undefined>} Data the `data-` attributes of #table
 * @typedef {{ sealed: string, layout: Layout, data: Data }} Table as the server rendered it
 *
 * @typedef {object} Queued
 * @property {string} action
 * @property {number} ms the playing time at which it was made
 * @property {(data: Data) => void} [answered] only a question has this: an action that was not
 *   predicted. A question is never saved, and is withdrawn if it cannot be sent
 * @property {boolean} [blocks] its answer may move cards, so no input is taken until it has come
 *
 * @typedef {object} Game
 * @property {string} sealed
 * @property {Data} data
 * @property {Layout | null} layout null in a game saved without one, until the server answers
 * @property {Queued[]} queue
 * @property {number} sent how many of the queue went in a request that may have arrived
 */

const LONGEST_BATCH = 50;

/**
 * @param {Table} table
 * @returns {Game}
 */
export const gameFrom = (table) => ({ ...table, queue: [], sent: 0 });

/** @param {Queued} queued */
export const timed = ({ action, ms }) => `${action}@${ms}`;

/** @param {Queued[]} queue */
export const movesIn = (queue) => queue.filter(({ answered }) => !answered);

/**
 * Let go of whoever waits for these actions' answers.
 * @param {Queued[]} queue
 */
export function withdraw(queue) {
  for (const { answered } of queue) answered?.({});
}

/**
 * The table that the player should see.
 * @param {Game} game
 */
export const predicted = ({ layout, queue }) => layout && playedOn(layout, queue);

/**
 * The same cards as a new game, which the server will hear of with its first batch.
 * @param {Game} game
 * @param {Layout} layout an untouched one, or one that knows its deal
 * @param {string} id
 * @returns {Game}
 */
export function dealtAgain({ sealed, data }, layout, id) {
  const { par, best, grade, assisted } = data;
  return {
    sealed,
    data: {
      id,
      revision: "0",
      score: layout.begun ? undefined : data.score,
      par,
      best,
      grade,
      assisted,
    },
    layout: layout.deal ? opening(layout.deal, layout.rules) : layout,
    queue: [{ action: `restart:${id}`, ms: 0 }],
    sent: 0,
  };
}

/**
 * A lost answer is asked for again with the same moves, so that the server can tell a retry.
 * A refusal drops the rest of its batch, so nothing travels behind a question.
 * @param {Game} game
 */
export function nextBatch({ layout, queue, sent }) {
  const question = queue.findIndex(({ answered }) => answered);
  const most = layout ? LONGEST_BATCH : 1;
  return queue.slice(0, sent || Math.min(question + 1 || most, most));
}

/**
 * Put the server's table under the actions that are still waiting. The server's word stands.
 * @param {Game} game
 * @param {Queued[]} batch
 * @param {Table} table the answer to it
 * @returns {{ game: Game, dropped: Queued[], isAsShown: boolean }}
 */
export function withAnswer(game, batch, { sealed, data, layout }) {
  const later = game.queue.slice(batch.length);
  const expected = game.layout && playedOn(game.layout, batch);
  const agrees = expected !== null && agree(layout, expected);
  if (agrees) {
    const { steps, undone } = "steps" in data ? layout : expected;
    layout = { ...withMemory(layout, expected), steps, undone };
  }
  const isRefused = "refused" in data && !batch.at(-1)?.answered;
  const isAsShown = !expected || (agrees && !isRefused) || Boolean(batch.at(-1)?.answered);
  const kept = expected ? playableCount(layout, later, agrees && !isRefused) : later.length;
  return {
    // A queue that was saved without a layout cannot be predicted, so it is sent to its end first.
    game: {
      sealed,
      data,
      layout: expected || !kept ? layout : null,
      queue: later.slice(0, kept),
      sent: 0,
    },
    dropped: later.slice(kept),
    isAsShown: isAsShown && !movesIn(later.slice(kept)).length,
  };
}

/**
 * @param {Layout} layout
 * @param {Queued[]} queue
 */
function playedOn(layout, queue) {
  return movesIn(queue).reduce((before, { action }) => predict(before, action) ?? before, layout);
}

/**
 * How much of a queue still makes sense on a layout.
 * @param {Layout} layout
 * @param {Queued[]} queue
 * @param {boolean} isExpected false if its moves were made on a table that never came to be
 */
function playableCount(layout, queue, isExpected) {
  for (const [i, { action, answered }] of queue.entries()) {
    if (answered) continue;
    const next = isExpected && predict(layout, action);
    if (!next) return i;
    layout = next;
  }
  return queue.length;
}
