// What the player can see of the table, as data.

/**
 * A pile from the felt up. A card that the browser has not been shown is null.
 * @typedef {(string | null)[]} Pile
 *
 * @typedef {object} Layout
 * @property {Record<string, Pile>} piles
 * @property {number} draw
 * @property {number} depth steps that can be undone
 * @property {number} undos left; Infinity if unlimited
 * @property {number} redeals left; Infinity if unlimited
 * @property {boolean} paused
 * @property {boolean} over
 * @property {boolean} revivable over at a dead end, with an undo left
 * @property {string} [redo] the move that redo would play
 * @property {string} [hint]
 * @property {string} [move] the move that led here
 * @property {Layout} [before] where undo leads, if this page has seen it
 * @property {Layout} [after] where redo leads
 * @property {boolean} [blind] an action with an unknown outcome is on its way
 */

export const FOUNDATIONS = ["FC", "FD", "FH", "FS"];
export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

/**
 * @param {Layout} a
 * @param {Layout} b
 */
export function agree(a, b) {
  return PILES.every((name) => {
    const [first, second] = [a.piles[name], b.piles[name]];
    const same = first.every((card, i) => !card || !second[i] || card === second[i]);
    return first.length === second.length && same;
  });
}

/**
 * Add what the page remembers to the server's answer: its history, and buried cards.
 * @param {Layout} answered
 * @param {Layout} expected
 * @returns {Layout}
 */
export function withMemory(answered, expected) {
  if (expected.blind || expected.depth !== answered.depth) return answered;
  const piles = { ...answered.piles };
  for (const name of ["waste", ...FOUNDATIONS]) {
    piles[name] = piles[name].map((card, i) => card ?? expected.piles[name][i]);
  }
  const { move, before, after } = expected;
  return { ...answered, piles, move, before, after };
}

/**
 * @param {Layout} layout
 * @param {string} card
 * @returns {{ pile: string, run: string[] } | null} null if the card cannot be picked up
 */
export function locate(layout, card) {
  const pile = PILES.find((name) => layout.piles[name].includes(card));
  if (!pile) return null;
  const run = /** @type {string[]} */ (layout.piles[pile].slice(layout.piles[pile].indexOf(card)));
  return run.length === 1 || COLUMNS.includes(pile) ? { pile, run } : null;
}

/**
 * The cards of a pile that can be picked up, lowest first.
 * @param {Layout} layout
 * @param {string} pile
 */
export function movableCards(layout, pile) {
  const cards = layout.piles[pile].slice(COLUMNS.includes(pile) ? 0 : -1);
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
