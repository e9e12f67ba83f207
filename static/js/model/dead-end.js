// Whether a game whose stock is spent can make no more progress. It mirrors game/dead_end.py,
// which explains why it does not matter which face-up card lies on which.

import { cardOf, isRed, KING, rankOf, SUITS } from "./cards.js";
import { COLUMNS, faceUp } from "./layout.js";

/** @import { Layout } from "./layout.js" */
/** @typedef {{ shown: string[], bases: string[], ranks: number[] }} State */

/**
 * @param {Layout} layout not won
 * @returns {boolean} false too if it depends on a card that the browser has not been told
 */
export function isDeadEnd(layout) {
  const { stock, waste } = layout.piles;
  if (layout.redeals === null || stock.length || (waste.length && layout.redeals)) return false;
  const runs = /** @type {string[][]} */ (COLUMNS.map((column) => faceUp(layout, column)));
  const wasteTop = /** @type {string[]} */ (waste.slice(-1));
  if (![...runs.flat(), ...wasteTop].every(Boolean)) return false;
  const lids = COLUMNS.flatMap((column, i) => (layout.hidden[column] ? runs[i][0] : []));
  const start = {
    shown: runs.flat(),
    bases: runs.flatMap((run) => run.slice(0, 1)),
    ranks: SUITS.map((suit) => layout.piles[`F${suit}`].length),
  };
  const states = new Map([[keyOf(start), start]]);
  for (const state of states.values()) {
    for (const [card, after] of movesFrom(state, wasteTop)) {
      if (lids.includes(card) || wasteTop.includes(card) || home(after) > home(start)) return false;
      if (!states.has(keyOf(after))) states.set(keyOf(after), after);
    }
  }
  return true;
}

/**
 * @param {State} state
 * @param {string[]} wasteTop
 * @returns {Generator<[string, State]>}
 */
function* movesFrom(state, wasteTop) {
  const { shown, bases, ranks } = state;
  /** @type {(cards: string[], rank: number, red: boolean) => number} */
  const count = (cards, rank, red) =>
    cards.filter((card) => rankOf(card) === rank && isRed(card) === red).length;
  const children = shown.filter((card) => !bases.includes(card));
  /** @type {(rank: number, red: boolean) => boolean} */
  const isFree = (rank, red) => count(shown, rank, red) > count(children, rank - 1, !red);
  const hasRoom = (/** @type {string} */ card) =>
    rankOf(card) === KING ? bases.length < COLUMNS.length : isFree(rankOf(card) + 1, !isRed(card));
  /** @type {(cards: string[], card: string) => string[]} */
  const without = (cards, card) => cards.filter((other) => other !== card);

  for (const card of wasteTop) {
    if (hasRoom(card) || ranks[SUITS.indexOf(card[1])] + 1 === rankOf(card)) yield [card, state];
  }
  for (const card of bases.filter(hasRoom)) {
    yield [card, rankOf(card) === KING ? state : { ...state, bases: without(bases, card) }];
  }
  for (const [i, rank] of ranks.entries()) {
    const [next, top] = [cardOf(rank + 1, SUITS[i]), cardOf(rank, SUITS[i])];
    if (shown.includes(next) && isFree(rank + 1, isRed(next))) {
      const raised = ranks.with(i, rank + 1);
      yield [next, { shown: without(shown, next), bases: without(bases, next), ranks: raised }];
    }
    if (rank && hasRoom(top)) {
      const newBases = rank === KING ? [...bases, top] : bases;
      yield [top, { shown: [...shown, top], bases: newBases, ranks: ranks.with(i, rank - 1) }];
    }
  }
}

/** @param {State} state */
const keyOf = ({ bases, ranks }) => `${bases.toSorted()} ${ranks}`;
/** @param {State} state */
const home = ({ ranks }) => ranks.reduce((sum, rank) => sum + rank);
