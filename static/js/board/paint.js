// Arranges the cards of a board to match a layout.

import { COLUMNS, PILES } from "../model/layout.js";
import { all, one } from "../lib/dom.js";

/** @import { Layout } from "../model/layout.js" */

/**
 * @param {HTMLElement} board
 * @param {Map<string, HTMLElement>} faces every one that the board has had, for an undo
 * @param {Layout} layout
 * @param {string[]} [only] the piles that differ from the page
 */
export function paint(board, faces, layout, only) {
  for (const face of only ? [] : all("[data-card]", board)) {
    faces.set(face.dataset.card ?? "", face);
    if (face.tabIndex === 0) face.tabIndex = -1;
  }
  if (layout.over) return;
  const leaving = [];
  const placed = new Set();
  for (const name of only ?? PILES) {
    const pile = one(`[data-pile="${name}"]`, board);
    const cards = layout.piles[name];
    const present = all(".card", pile);
    const spareBacks = present.filter((card) => !card.dataset.card);
    const wanted = cards
      .slice(COLUMNS.includes(name) ? 0 : name === "waste" ? -4 : -2)
      .map((card) => (card && faces.get(card)) || spareBacks.shift() || newBack());
    if (pile.dataset.count !== `${cards.length}`) pile.dataset.count = `${cards.length}`;
    leaving.push(...present.filter((card) => !wanted.includes(card)));
    wanted.reduceRight((/** @type {HTMLElement | null} */ above, card) => {
      if (!isInPlace(card, above, present)) insert(pile, card, above);
      placed.add(card);
      return card;
    }, null);
  }
  for (const card of leaving) if (!placed.has(card)) card.remove();
}

/**
 * `moveBefore` keeps a card's drawing, which `insertBefore` has to build again.
 * @param {HTMLElement & { moveBefore?: HTMLElement["insertBefore"] }} pile
 * @param {HTMLElement} card
 * @param {HTMLElement | null} above
 */
function insert(pile, card, above) {
  if (pile.moveBefore && card.isConnected) pile.moveBefore(card, above);
  else pile.insertBefore(card, above);
}

/**
 * @param {HTMLElement} card
 * @param {HTMLElement | null} above
 * @param {HTMLElement[]} present what the pile held
 */
function isInPlace(card, above, present) {
  if (!present.includes(card)) return false;
  return !above || (card.compareDocumentPosition(above) & Node.DOCUMENT_POSITION_FOLLOWING) > 0;
}

function newBack() {
  return Object.assign(document.createElement("i"), { className: "card back" });
}
