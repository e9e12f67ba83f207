// Arranges the cards of a board to match a layout.

import { all, html, one, setAttribute, setText, svg } from "../lib/dom.js";
import { cardName, KING, rankOf, SUITS } from "../model/cards.js";
import { COLUMNS, PILES } from "../model/layout.js";
import { pileName } from "../model/speech.js";

/** @import { Layout } from "../model/layout.js" */

/**
 * The cards of a pile that are in the page, as play/board.py sends them. A back is null.
 * @param {Layout} layout
 * @param {string} pile
 */
export function cardsOnShow({ piles, hidden, ending }, pile) {
  const cards = piles[pile];
  if (pile === "stock") return cards.slice(0, 2).fill(null);
  if (COLUMNS.includes(pile)) return cards.map((card, i) => (i < hidden[pile] ? null : card));
  return cards.slice(pile === "waste" ? -4 : ending === "won" ? 0 : -2);
}

/**
 * @param {HTMLElement} board
 * @param {Map<string, HTMLElement>} faces every one that the board has had
 * @param {Layout} layout
 * @param {string[]} [only] the piles that differ from the page
 */
export function paint(board, faces, layout, only) {
  for (const face of only ? [] : all("[data-card]", board)) {
    faces.set(face.dataset.card ?? "", face);
    if (face.tabIndex === 0) face.tabIndex = -1;
  }
  const faceOf = (/** @type {string} */ card) =>
    faces.get(card) ?? /** @type {HTMLElement} */ (faces.set(card, newFace(card)).get(card));
  const leaving = [];
  const placed = new Set();
  for (const name of only ?? PILES) {
    const pile = one(`[data-pile="${name}"]`, board);
    const present = all(".card", pile);
    const spareBacks = present.filter((card) => !card.dataset.card);
    const wanted = cardsOnShow(layout, name).map((card) =>
      card ? faceOf(card) : (spareBacks.shift() ?? html("i", { class: "card back" })),
    );
    setAttribute(pile, "data-count", `${layout.piles[name].length}`);
    setAttribute(pile.firstElementChild, "aria-label", pileName(layout, name));
    leaving.push(...present.filter((card) => !wanted.includes(card)));
    wanted.reduceRight((/** @type {HTMLElement | null} */ above, card) => {
      if (!isInPlace(card, above, present)) insert(pile, card, above);
      placed.add(card);
      return card;
    }, null);
  }
  for (const card of leaving) if (!placed.has(card)) card.remove();
  paintStockSigns(one('[data-pile="stock"]', board), layout);
}

/**
 * @param {HTMLElement} stock
 * @param {Layout} layout
 */
function paintStockSigns(stock, { piles, redeals }) {
  setText(one(".count", stock), `${piles.stock.length}`);
  const place = one(".place", stock);
  const hasSign = redeals !== 0 && piles.stock.length + piles.waste.length > 0;
  if (hasSign !== place.hasChildNodes())
    place.replaceChildren(...(hasSign ? [picture("redeal")] : []));
}

/** @param {string} card */
function newFace(card) {
  const number = SUITS.indexOf(card[1]) * KING + rankOf(card) - 1;
  const attributes = { id: `c${card}`, class: "card", "data-card": card, tabindex: -1 };
  return html("button", { ...attributes, "aria-label": cardName(card) }, picture(`face-${number}`));
}

/** @param {string} id */
const picture = (id) => svg("svg", {}, svg("use", { href: `#${id}` }));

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
