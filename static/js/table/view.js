// Shows a layout, and tells the parts that decorate the table.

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
 * @param {Measured | null} [before] null shows it with no motion
 */
export function show(layout, before = measure(board)) {
  paint(layout);
  for (const decorate of decorators) decorate(layout);
  if (before) glide(board, before, layout.over ? finishDelay(before) : undefined);
}

/**
 * The cards of a finish fly home one after another, lowest first.
 * @param {Measured} before
 */
function finishDelay({ places }) {
  const suits = ["FC", "FD", "FH", "FS"];
  const lowest = Math.min(...suits.map((pile) => places.get(pile)?.count ?? 0));
  return (/** @type {Spot} */ { pile, index }) =>
    suits.includes(pile) ? Math.max(0, (index - lowest) * 4 + suits.indexOf(pile)) * 22 : 0;
}
