// Reads a table that the server has rendered.

import { all } from "../lib/dom.js";
import { cardsIn } from "../model/cards.js";
import { COLUMNS, FOUNDATIONS, foundationUpTo } from "../model/layout.js";

/** @import { Data, Table } from "../model/game.js" */
/** @import { Layout, Rules } from "../model/layout.js" */

/**
 * @param {HTMLElement} table
 * @param {Data} options the draw, the rule book and the challenge
 * @returns {Table}
 */
export function readTable(table, { draw, rules, challenge }) {
  const goals = table.querySelector("#result")?.getAttribute("data-goals") ?? "";
  return {
    sealed: table.querySelector("[name=game]")?.getAttribute("value") ?? "",
    data: { ...table.dataset, ...JSON.parse(table.dataset.withheld ?? "{}"), goals },
    layout: readLayout(table, {
      draw: Number(draw),
      classic: rules === "classic",
      timed: challenge === "speed",
      undoable: challenge !== "no-undo",
    }),
  };
}

/**
 * @param {string} markup
 * @param {Data} options
 * @returns {Table | null} null if there is no table in it, as in a Wi-Fi login page
 */
export function parseTable(markup, options) {
  const table = new DOMParser().parseFromString(markup, "text/html").getElementById("table");
  return table && readTable(table, options);
}

/**
 * @param {HTMLElement} table
 * @param {Rules} rules
 * @returns {Layout}
 */
function readLayout(table, rules) {
  const { depth, undos, redeals, steps, undone, unseen, deal, hint, paused, ending, ms } =
    table.dataset;
  /** @type {Layout["piles"]} */
  const piles = {};
  /** @type {Layout["hidden"]} */
  const hidden = {};
  for (const element of all("[data-pile]", table)) {
    const { pile = "", count } = element.dataset;
    const faces = all("[data-card]", element).map(({ dataset }) => dataset.card ?? null);
    piles[pile] = [...Array(Number(count) - faces.length).fill(null), ...faces];
    if (FOUNDATIONS.includes(pile)) piles[pile] = foundationUpTo(pile, Number(count));
    if (COLUMNS.includes(pile)) hidden[pile] = Number(count) - faces.length;
  }
  const cards = [...cardsIn(unseen ?? "")];
  for (const pile of unseen ? ["stock", "waste", ...COLUMNS] : []) {
    const count = hidden[pile] ?? piles[pile].length;
    piles[pile].splice(0, count, ...cards.splice(0, count));
  }
  return {
    rules,
    piles,
    hidden,
    depth: Number(depth),
    moves: Number(table.querySelector("#moves dd")?.textContent),
    begun: ms !== undefined,
    undos: undos === undefined ? null : Number(undos),
    redeals: redeals === undefined ? null : Number(redeals),
    paused: paused !== undefined,
    ending: ending ?? "",
    steps: steps ? steps.split(" ") : [],
    undone: undone ? undone.split(" ") : [],
    deal,
    hint: hint ?? table.dataset.carriedHint,
    finishes: table.querySelector("#finish") !== null,
  };
}
