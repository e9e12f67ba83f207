// Which card moved last.

/** @import { Layout } from "../model/layout.js" */

/**
 * A selector of that card, or of the top card of the pile that a draw or a redeal added to.
 * play/board.py marks the same one where there is no script.
 * @param {Layout} layout
 * @param {Layout} [earlier] without it, a move that can be redone is taken to have just been undone
 */
export function lastMoved({ depth, steps, undone }, earlier) {
  const wentBack = undone.length > 0 && !(earlier && earlier.depth < depth);
  const move = (wentBack ? undone : steps).at(-1);
  if (move?.includes("-")) return `[data-card="${move.slice(0, 2)}"]`;
  return move && `.${move.startsWith("draw") === wentBack ? "stock" : "waste"} .card:last-child`;
}
