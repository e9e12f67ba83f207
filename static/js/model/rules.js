// What a game allows. The server says it, in play/knowledge.py, and the scripts derive none of it.

/**
 * @typedef {object} Rules
 * @property {number} draw
 * @property {boolean} classic
 * @property {boolean} timed a Speed run
 * @property {number | null} passes through the stock; null if unlimited
 * @property {number | null} undos in a deal; null if unlimited
 */

/** @param {string | undefined} text */
export const limitIn = (text) => (text ? Number(text) : null);

/**
 * @param {Record<string, string | undefined>} told the `data-` attributes of #play
 * @returns {Rules}
 */
export const rulesFrom = ({ draw, rules, limitMs, passes, undos }) => ({
  draw: Number(draw),
  classic: rules === "classic",
  timed: Boolean(limitMs),
  passes: limitIn(passes),
  undos: limitIn(undos),
});
