// Shows a layout, and tells the parts that decorate the table.

import { FOUNDATIONS, PILES } from "./layout.js";
import { glide, measure } from "./motion.js";
import { board } from "./page.js";
import { paint } from "./paint.js";

/** @import { Layout } from "./layout.js" */
/** @import { Measured, Spot } from "./motion.js" */

/** @type {((layout: Layout) => void)[]} */
const decorators = [];

/** @param {(layout: Layout) => void} decorate runs whenever cards may have moved */
export function onShow(decorate) {
  decorators.push(decorate);
}

/**
 * @param {Layout} layout
 * @param {Measured | null} before null shows it with no motion
 */
export function show(layout, before) {
  paint(layout, before?.only);
  for (const decorate of decorators) decorate(layout);
  if (before) glide(board, before, layout.over ? finishDelay(before) : undefined);
}

/**
 * Measure the piles that a prediction is about to change.
 * @param {Layout} from
 * @param {Layout} to
 */
export function measureChange(from, to) {
  const differs = (/** @type {string} */ pile) =>
    from.piles[pile].length !== to.piles[pile].length ||
    `${from.piles[pile]}` !== `${to.piles[pile]}`;
  return measure(board, PILES.filter(differs));
}

/**
 * The cards of a finish fly home one after another, lowest first.
 * @param {Measured} before
 */
function finishDelay({ places }) {
  const lowest = Math.min(...FOUNDATIONS.map((pile) => places.get(pile)?.count ?? 0));
  return (/** @type {Spot} */ { pile, index }) =>
    FOUNDATIONS.includes(pile)
      ? Math.max(0, (index - lowest) * 4 + FOUNDATIONS.indexOf(pile)) * 22
      : 0;
}
