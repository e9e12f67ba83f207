// Reads the layout of a table that the server has rendered.

/** @import { Layout, Pile } from "../model/layout.js" */

/**
 * @param {HTMLElement} table as the server rendered it
 * @param {number} draw
 * @returns {Layout}
 */
export function readLayout(table, draw) {
  /** @type {Record<string, Pile>} */
  const piles = {};
  for (const pile of table.querySelectorAll("[data-pile]")) {
    const cards = [...pile.querySelectorAll(".card")].map((card) => card.getAttribute("data-card"));
    const unsent = Array(Number(pile.getAttribute("data-count")) - cards.length).fill(null);
    piles[pile.getAttribute("data-pile") ?? ""] = [...unsent, ...cards];
  }
  const { depth, undos, redeals, redo, hint, paused, ending } = table.dataset;
  return {
    piles,
    draw,
    depth: Number(depth),
    undos: Number(undos ?? Infinity),
    redeals: Number(redeals ?? Infinity),
    paused: paused !== undefined,
    over: ending !== undefined,
    revivable: ending === "dead-end" && undos !== "0",
    redo,
    hint,
  };
}
