// The words under a table that is stepped through, in the elements of coach/transport.html.

import { byId, setTexts } from "../lib/dom.js";

/**
 * As coach/frames.py sends it. Only `board` and `caption` are HTML.
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} label
 * @property {string} standing
 * @property {string} caption
 * @property {string} said the label, the standing and the caption, for a screen reader
 * @property {string} table
 * @property {[move: string, mark: string][]} arrows
 * @property {[code: string, cards: string] | null} keep a mistake, as a puzzle
 */

/**
 * @param {Frame} frame
 * @returns {string} the same words, for a screen reader
 */
export function describeFrame({ label, standing, caption, said, table }) {
  setTexts({ label, standing, "in-words": table, trouble: "" });
  byId("caption").innerHTML = caption;
  return said;
}
