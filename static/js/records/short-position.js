// The position of a mistake, as solitaire_site/insights/summaries.py writes it.

import { cardOf, KING, rankOf, SUITS } from "../model/cards.js";
import { COLUMNS, FOUNDATIONS, foundationUpTo } from "../model/layout.js";

/** @import { Layout } from "../model/layout.js" */
/** @typedef {{ card: string | null, isDown: boolean }} Written null has not been seen */
/** @typedef {{ draw: number, passes: number }} Variant */

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LABELS = [...COLUMNS, "Stock", "Waste", "Foundations"];

/**
 * The text that the puzzle page takes, which is that of game/position_text.py.
 * @param {string} short
 * @param {Variant} variant
 */
export function positionText(short, { draw, passes }) {
  const { piles, pass } = parsed(short);
  const lines = piles.map((pile, index) => {
    const cards = pile.map(({ card, isDown }) => (!card ? "??" : isDown ? `(${card})` : card));
    return `${LABELS[index]}: ${cards.join(" ") || "-"}`;
  });
  return [...lines, `Draw: ${draw}`, `Pass: ${passes ? `${pass} of ${passes}` : pass}`].join("\n");
}

/**
 * @param {string} short
 * @param {Variant} variant
 * @returns {Layout}
 */
export function layoutOf(short, { draw, passes }) {
  const { piles, pass } = parsed(short);
  const [stock, waste, tops] = piles.slice(-3).map((pile) => pile.map(({ card }) => card));
  const foundations = FOUNDATIONS.map((name) => {
    const top = tops.find((card) => card?.[1] === name[1]);
    return [name, foundationUpTo(name, top ? rankOf(top) : 0)];
  });
  const columns = COLUMNS.map((name, i) => [name, piles[i].map(({ card }) => card)]);
  const hidden = COLUMNS.map((name, i) => [name, piles[i].filter(({ isDown }) => isDown).length]);
  return {
    rules: { draw, passes: passes || null, classic: false, timed: false, undos: null },
    piles: { stock, waste, ...Object.fromEntries([...foundations, ...columns]) },
    hidden: Object.fromEntries(hidden),
    redeals: passes ? passes - pass : null,
    ...{ depth: 0, moves: 0, begun: true, undos: null, paused: false, ending: "" },
    ...{ steps: [], undone: [] },
  };
}

/** @param {string} short */
function parsed(short) {
  const parts = short.split("/");
  const piles = parts.slice(0, -1).map((pile) => (pile.match(/-?\w/g) ?? []).flatMap(written));
  return { piles, pass: Number(parts.at(-1)) };
}

/** @type {(sign: string) => Written[]} */
function written(sign) {
  const number = LETTERS.indexOf(sign.slice(-1));
  if (number < 0) return Array(Number(sign.slice(-1))).fill({ card: null, isDown: true });
  const card = cardOf((number % KING) + 1, SUITS[Math.floor(number / KING)]);
  return [{ card, isDown: sign.length > 1 }];
}
