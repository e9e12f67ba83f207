// The board as one Tab stop, with a cursor that the keys move from pile to pile.

import { one, setAttribute, within } from "../lib/dom.js";
import { message } from "../lib/words.js";
import { COLUMNS, FOUNDATIONS, locate, movableCards, PILES } from "../model/layout.js";
import { runName } from "../model/speech.js";
import { bestSpot, targetsOf } from "../model/spots.js";
import { NOT_SHOWN } from "./selection.js";

/** @import { Parts } from "./board.js" */
/** @import { Selection } from "./selection.js" */
/** @typedef {ReturnType<typeof createCursor>} Cursor */

/**
 * @param {Parts} parts
 * @param {Selection} selection
 */
export function createCursor(parts, selection) {
  const { current, mark } = parts;
  let cursor = "stock";
  /** The card chosen with ↑ and ↓. @type {string | null} */
  let chosen = null;
  let heldExactly = false;

  /** @param {string} pile */
  const placeOf = (pile) => one(".place", parts.pile(pile));
  const cardAtCursor = () => chosen ?? movableCards(current(), cursor).at(-1);

  const focus = () => placeOf(cursor).focus({ preventScroll: true });

  /** @param {string} pile */
  function pointAt(pile) {
    if (pile !== cursor) chosen = null;
    cursor = pile;
    showCursor();
    focus();
  }

  /**
   * @param {string} pile
   * @param {number} at
   * @param {boolean} isRepeat the key is being held down
   */
  function pressPile(pile, at, isRepeat) {
    pointAt(pile);
    if (pile === "stock") return selection.tapStock(at, isRepeat);
    if (isRepeat) return;
    if (selection.held()) return selection.dropOn(pile, !heldExactly);
    // Unless the player has chosen, take as few cards as have somewhere to go.
    const fitting = movableCards(current(), pile).findLast(
      (card) => targetsOf(current(), card).length,
    );
    const card = chosen ?? fitting ?? cardAtCursor();
    heldExactly = chosen !== null;
    if (card) selection.pickUp(card, !heldExactly);
    else parts.announce(message("There is no card to pick up."));
  }

  function showCursor() {
    if (chosen && locate(current(), chosen)?.pile !== cursor) chosen = null;
    for (const pile of PILES) {
      setAttribute(placeOf(pile), "tabindex", pile === cursor ? "0" : "-1");
    }
    const card = cardAtCursor();
    mark("cursor", ((card && locate(current(), card)?.run) || []).map(parts.card));
  }

  /** @param {number} by -1 takes in one more card of the run */
  function extendRun(by) {
    const cards = movableCards(current(), cursor);
    const held = selection.held();
    const holdsHere = held !== null && cards.includes(held);
    const from = holdsHere ? held : cardAtCursor();
    if (!from) return;
    chosen = cards[cards.indexOf(from) + by] ?? from;
    if (holdsHere) {
      selection.hold(chosen);
      heldExactly = true;
    }
    showCursor();
    parts.announce(runName(current(), chosen));
  }

  /** @param {KeyboardEvent} event */
  function bestSpotForPile({ timeStamp, repeat }) {
    if (cursor === "stock") return selection.tapStock(timeStamp, repeat);
    const cards = movableCards(current(), cursor);
    const [top, base] = [cards.at(-1), cards[0]];
    const spotOf = (/** @type {string | undefined} */ card) => card && bestSpot(current(), card);
    const prefersRun = spotOf(base) && !spotOf(top)?.startsWith("F");
    const hinted = cards.find((card) => current().hint?.startsWith(`${card}-`));
    const card = selection.held() ?? chosen ?? hinted ?? (prefersRun ? base : top);
    if (card) selection.sendToBestSpot(card);
    else if (current().piles[cursor].length) parts.explain(NOT_SHOWN);
    else parts.announce(message("This pile is empty."));
  }

  /** @param {number} by */
  function step(by) {
    const isMirrored = parts.pile("stock").offsetLeft > parts.pile("FC").offsetLeft;
    const piles = isMirrored ? [...FOUNDATIONS, "waste", "stock", ...COLUMNS] : PILES;
    pointAt(piles.at((piles.indexOf(cursor) + by) % piles.length) ?? cursor);
  }

  /** By `keyOf`. @type {Record<string, (event: KeyboardEvent) => void>} */
  const keys = {
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    arrowup: () => extendRun(-1),
    arrowdown: () => extendRun(1),
    b: bestSpotForPile,
    d: (event) => selection.tapStock(event.timeStamp, event.repeat),
    ...Object.fromEntries(COLUMNS.map((column) => [column, () => pointAt(column)])),
  };

  // A screen reader may put the focus on any pile by itself.
  parts.element.addEventListener("focusin", (event) => {
    const pile = within(event, "[data-pile]")?.dataset.pile;
    if (!pile || pile === cursor) return;
    [cursor, chosen] = [pile, null];
    showCursor();
  });

  return { keys, focus, pointAt, pressPile, refresh: showCursor };
}
