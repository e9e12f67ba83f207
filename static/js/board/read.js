// Reads a table that the server has rendered.

import { all } from "../lib/dom.js";
import { cardsIn } from "../model/cards.js";
import { COLUMNS, FOUNDATIONS, foundationUpTo } from "../model/layout.js";
import { limitIn, rulesFrom } from "../model/rules.js";

/** @import { Data, Table } from "../model/game.js" */
/** @import { Layout } from "../model/layout.js" */

/**
 * @param {HTMLElement} table
 * @param {Data} options the `data-` attributes of #play
 * @returns {Table}
 */
export function readTable(table, options) {
  const goals = table.querySelector("#result")?.getAttribute("data-goals") ?? "";
  const data = { ...table.dataset, ...JSON.parse(table.dataset.withheld ?? "{}"), goals };
  return {
    sealed: table.querySelector("[name=game]")?.getAttribute("value") ?? "",
    data,
    layout: readLayout(table, data, options),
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
 * @param {Data} data
 * @param {Data} options
 * @returns {Layout}
 */
function readLayout(table, data, options) {
  const { depth, undos, redeals, steps, undone, unseen, deal, hint, paused, ending, ms } = data;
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
    rules: rulesFrom(options),
    piles,
    hidden,
    depth: Number(depth),
    moves: Number(data.moves),
    begun: ms !== undefined,
    undos: limitIn(undos),
    redeals: limitIn(redeals),
    paused: paused !== undefined,
    ending: ending ?? "",
    steps: steps ? steps.split(" ") : [],
    undone: undone ? undone.split(" ") : [],
    deal,
    hint: hint ?? data.carriedHint,
    finishes: table.querySelector("#finish") !== null,
  };
}
