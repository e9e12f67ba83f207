// Where a card may go. This mirrors game/taps.py for the sake of speed; the server decides.

import { isRed, KING, rankOf } from "./cards.js";
import { COLUMNS, locate, partsOf } from "./layout.js";

/** @import { Layout } from "./layout.js" */

/**
 * @param {Layout} layout
 * @param {string} card
 * @returns {string[]} the piles that take it, its foundation first
 */
export function targetsOf(layout, card) {
  const found = locate(layout, card);
  if (!found) return [];
  const columns = COLUMNS.filter((column) => {
    const parent = layout.piles[column].at(-1);
    if (parent === undefined) return rankOf(card) === KING;
    return parent !== null && rankOf(parent) === rankOf(card) + 1 && isRed(parent) !== isRed(card);
  });
  const foundation = `F${card[1]}`;
  const rises = found.run.length === 1 && layout.piles[foundation].length + 1 === rankOf(card);
  return rises ? [foundation, ...columns] : columns;
}

/**
 * @param {Layout} layout
 * @param {string} pile any foundation stands for the card's own
 * @param {string} card
 */
export function takes(layout, pile, card) {
  return targetsOf(layout, card).some((target) => target[0] === pile[0]);
}

/**
 * @param {Layout} layout
 * @param {string} card
 * @param {boolean} foundationFirst as for a double tap
 * @returns {string | undefined}
 */
export function bestSpot(layout, card, foundationFirst = false) {
  const source = locate(layout, card)?.pile;
  if (!source) return undefined;
  if (layout.hint?.startsWith(`${card}-`) && !foundationFirst) return partsOf(layout.hint)[1];
  if (source.startsWith("F")) return undefined;
  const targets = targetsOf(layout, card);
  const foundation = targets.find((pile) => pile.startsWith("F"));
  if (foundation && (foundationFirst || isSafeToRaise(layout, card))) return foundation;
  const isLowest = layout.piles[source].indexOf(card) === layout.hidden[source];
  const isSettledKing = rankOf(card) === KING && source !== "waste" && !layout.hidden[source];
  const column = isSettledKing ? undefined : targets.find((pile) => pile !== foundation);
  const gains = source === "waste" || isLowest;
  return gains ? (column ?? foundation) : (foundation ?? column);
}

/**
 * @param {Layout} layout
 * @param {string} card
 */
export function isSafeToRaise(layout, card) {
  const others = isRed(card) ? ["FC", "FS"] : ["FD", "FH"];
  return rankOf(card) <= 2 || others.every((pile) => layout.piles[pile].length >= rankOf(card) - 1);
}
