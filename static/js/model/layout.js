// A position as the browser knows it. It is plain data, and is saved as JSON.

import { cardOf, cardsIn, SUITS } from "./cards.js";

/** @import { Rules } from "./rules.js" */

/**
 * The stock runs from the next card to be drawn, and other piles from the felt up. A card that the
 * browser has not been told is null.
 * @typedef {(string | null)[]} Pile
 *
 * @typedef {object} Layout
 * @property {Rules} rules
 * @property {Record<string, Pile>} piles
 * @property {Record<string, number>} hidden how many cards of each column lie face down
 * @property {number} depth moves and redeals since the opening
 * @property {number} moves
 * @property {boolean} begun
 * @property {number | null} undos left; null if unlimited
 * @property {number | null} redeals left; null if unlimited
 * @property {boolean} paused
 * @property {string} ending empty, "won", "dead-end", "time-up" or "gave-up"
 * @property {string[]} steps the latest ones, like `draw:3`, `7H-3:waste` or `7H-F:5:turned`
 * @property {string[]} undone moves to redo, the next one last
 * @property {string} [deal] known in an open game, where no card is null
 * @property {string} [hint]
 * @property {boolean} [finishes] the server has a line that finishes from here
 */

export const FOUNDATIONS = SUITS.map((suit) => `F${suit}`);
export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

/**
 * @param {string} pile a foundation
 * @param {number} rank
 */
export const foundationUpTo = (pile, rank) =>
  Array.from({ length: rank }, (_, i) => cardOf(i + 1, pile[1]));

/**
 * @param {string} deal
 * @param {Rules} rules
 * @returns {Layout}
 */
export function opening(deal, rules) {
  const cards = [...cardsIn(deal)];
  /** @type {Record<string, Pile>} */
  const piles = Object.fromEntries(PILES.map((pile) => [pile, []]));
  COLUMNS.forEach((_, row) => {
    for (const column of COLUMNS.slice(row)) piles[column].push(cards.shift() ?? null);
  });
  return {
    rules,
    piles: { ...piles, stock: cards },
    hidden: Object.fromEntries(COLUMNS.map((column, i) => [column, i])),
    depth: 0,
    moves: 0,
    begun: false,
    undos: rules.undos,
    redeals: rules.passes && rules.passes - 1,
    paused: false,
    ending: "",
    steps: [],
    undone: [],
    deal,
  };
}

/** @param {Layout} layout */
export const takesMoves = (layout) => !layout.paused && !layout.ending;

/** @param {Layout} layout */
export const canUndo = ({ depth, undos, paused, ending }) =>
  depth > 0 && undos !== 0 && !paused && (!ending || ending === "dead-end");

/** @param {Layout} layout */
export const canGoOn = (layout) => !layout.ending || canUndo(layout);

/**
 * The cards of a pile that lie face up.
 * @param {Layout} layout
 * @param {string} pile
 */
export const faceUp = (layout, pile) =>
  pile === "stock" ? [] : layout.piles[pile].slice(layout.hidden[pile] ?? 0);

/**
 * @param {Layout} a
 * @param {Layout} b
 */
export function agree(a, b) {
  return PILES.every((name) => {
    const [first, second] = [a.piles[name], b.piles[name]];
    const same = first.every((card, i) => !card || !second[i] || card === second[i]);
    return same && first.length === second.length && a.hidden[name] === b.hidden[name];
  });
}

/**
 * Add the cards that the browser remembers to an answer that agrees with them.
 * @param {Layout} answered
 * @param {Layout} expected
 * @returns {Layout}
 */
export function withMemory(answered, expected) {
  const filled = (/** @type {string} */ name) =>
    answered.piles[name].map((card, i) => card ?? expected.piles[name][i]);
  const piles = Object.fromEntries(PILES.map((name) => [name, filled(name)]));
  return { ...answered, piles, deal: answered.deal ?? expected.deal };
}

/**
 * @param {Layout} layout
 * @param {string} card
 * @returns {{ pile: string, run: string[] } | null} null if the card cannot be picked up
 */
export function locate(layout, card) {
  const pile = PILES.find((name) => layout.piles[name].includes(card));
  const cards = pile ? movableCards(layout, pile) : [];
  return pile && cards.includes(card) ? { pile, run: cards.slice(cards.indexOf(card)) } : null;
}

/**
 * The cards of a pile that can be picked up, lowest first.
 * @param {Layout} layout
 * @param {string} pile
 */
export function movableCards(layout, pile) {
  const cards = faceUp(layout, pile).slice(COLUMNS.includes(pile) ? 0 : -1);
  return cards.filter((card) => card !== null);
}

/**
 * @param {string} card
 * @param {string} pile
 */
export const moveTo = (card, pile) => `${card}-${pile[0]}`;

/**
 * @param {string} move like `7H-3` or `7H-F`
 * @returns {[card: string, pile: string]}
 */
export function partsOf(move) {
  const [card, target] = move.split("-");
  return [card, target === "F" ? `F${card[1]}` : target];
}

/** @param {Pick<Layout, "piles">} layout */
export const cardsHome = ({ piles }) =>
  FOUNDATIONS.reduce((cards, pile) => cards + piles[pile].length, 0);
