// Arranges the cards of the page to match a layout.

import { COLUMNS, PILES } from "./layout.js";
import { all, pileElement } from "./page.js";

/** @import { Layout } from "./layout.js" */

/** Every face this page has seen, for an undo that brings one back. @type {Map<string, HTMLElement>} */
const faces = new Map();

/** @param {Layout} layout */
export function paint(layout) {
  for (const face of all("#table [data-card]")) {
    faces.set(face.dataset.card ?? "", face);
    if (face.tabIndex === 0) face.tabIndex = -1;
  }
  if (layout.over) return;
  for (const name of PILES) {
    const pile = pileElement(name);
    const cards = layout.piles[name];
    const present = all(".card", pile);
    const spareBacks = present.filter((card) => !card.dataset.card);
    const wanted = cards
      .slice(COLUMNS.includes(name) ? 0 : name === "waste" ? -4 : -2)
      .map((card) => (card && faces.get(card)) || spareBacks.shift() || newBack());
    if (pile.dataset.count !== `${cards.length}`) pile.dataset.count = `${cards.length}`;
    // Cards that keep their place are not touched, which keeps their layers and animations.
    const firstChange = wanted.findIndex((card, i) => card !== present[i]);
    for (const card of present) if (!wanted.includes(card)) card.remove();
    if (firstChange >= 0) pile.append(...wanted.slice(firstChange));
  }
}

function newBack() {
  return Object.assign(document.createElement("i"), { className: "card back" });
}
