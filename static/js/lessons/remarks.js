// What is said to a move that a lesson has no words of its own for.

import { message } from "../lib/words.js";
import { cardName, cardOf } from "../model/cards.js";
import { FOUNDATIONS, locate, partsOf } from "../model/layout.js";

/** @import { Layout } from "../model/layout.js" */

/** @type {Record<string, (places: { needed: string, card: string }) => string>} */
const OUT_OF_TURN = {
  FC: (places) =>
    message("The clubs foundation needs the %(needed)s next, not the %(card)s.", places),
  FD: (places) =>
    message("The diamonds foundation needs the %(needed)s next, not the %(card)s.", places),
  FH: (places) =>
    message("The hearts foundation needs the %(needed)s next, not the %(card)s.", places),
  FS: (places) =>
    message("The spades foundation needs the %(needed)s next, not the %(card)s.", places),
};

/**
 * The rule that a move breaks. The messages are those of game/position.py.
 * @param {Layout} layout
 * @param {string} move
 * @returns {string} empty for what is no move, such as a second tap
 */
export function brokenRule(layout, move) {
  if (move === "redeal")
    return layout.piles.waste.length
      ? message("No pass through the stock is left.")
      : message("The stock and the waste are both empty.");
  const [moved, target] = partsOf(move);
  const found = locate(layout, moved);
  if (!found) return "";
  const [card, pile] = [cardName(moved), layout.piles[target]];
  if (!FOUNDATIONS.includes(target)) {
    const top = pile.at(-1);
    if (!top) return message("An empty column takes only a King, not the %(card)s.", { card });
    return message(
      "The %(card)s cannot lie on the %(other)s: columns go down by one, in alternating colours.",
      { card, other: cardName(top) },
    );
  }
  if (found.pile === target) return message("The %(card)s is already on its foundation.", { card });
  if (found.run.length > 1)
    return message("The %(card)s is covered by the %(other)s.", {
      card,
      other: cardName(found.run[1]),
    });
  return OUT_OF_TURN[target]({ needed: cardName(cardOf(pile.length + 1, target[1])), card });
}

/**
 * For a legal move that is not what the step is about.
 * @param {Layout} layout
 * @param {string} move
 */
export function besideThePoint(layout, move) {
  if (!move.includes("-")) return message("No need to draw yet. There is a move to make first.");
  const [moved] = partsOf(move);
  const card = cardName(moved);
  return FOUNDATIONS.includes(locate(layout, moved)?.pile ?? "")
    ? message("That is allowed, but the %(card)s can stay home for now.", { card })
    : message("That is allowed, but leave the %(card)s for now and try another move.", { card });
}
