// Lays out the cards in the fields as they are typed. Only the server says whether they are possible.

import { cardPicture } from "../board/paint.js";
import { all, createMarker, html, one } from "../lib/dom.js";

const CARD = /^(10|[2-9TJQKA])([CDHS])$/;

/**
 * @param {string} text
 * @returns {(string | null)[]} null for a card that lies face down
 */
function cardsTyped(text) {
  const words = text.toUpperCase().match(/\(.*?\)|\?\?|\.\.\.|(10|\w)\w/g) ?? [];
  return words.flatMap((word) => {
    if (word.startsWith("(")) return word.split(/\s+/).map(() => null);
    if (CARD.test(word)) return word.replace("10", "T");
    return /^[?.]/.test(word) ? [null] : [];
  });
}

/** @param {string | null} card */
const pictureOf = (card) =>
  card ? html("span", { class: "card" }, cardPicture(card)) : html("i", { class: "card back" });

/**
 * @param {HTMLElement} form
 * @param {HTMLElement} board
 */
export function bindPicture(form, board) {
  const piles = all("[data-pile]", board);
  const mark = createMarker();
  /** @type {(pile: HTMLElement) => HTMLInputElement} */
  const fieldOf = (pile) =>
    one(`[name=pile-${pile.matches(".foundation") ? "foundations" : pile.dataset.pile}]`, form);

  function show() {
    for (const pile of piles) {
      let cards = cardsTyped(fieldOf(pile).value);
      if (pile.matches(".stock")) cards = cards.slice(0, 1).fill(null);
      if (pile.matches(".foundation"))
        cards = cards.filter((card) => `F${card?.[1]}` === pile.dataset.pile);
      pile.replaceChildren(one(".place", pile), ...cards.map(pictureOf));
    }
    const chosen = form.querySelector("[data-next-card]") ?? document.activeElement;
    mark(
      "chosen",
      piles.filter((pile) => fieldOf(pile) === chosen),
    );
  }

  for (const type of ["input", "focusin"]) form.addEventListener(type, show);
  // The board is inert, so a tap reaches only the felt under it.
  board.parentElement?.addEventListener("click", ({ clientX: x, clientY: y }) => {
    const tapped = piles.find((pile) => {
      const box = pile.getBoundingClientRect();
      return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    });
    if (tapped) fieldOf(tapped).focus();
  });
  show();
}
