// The card that has been picked up, by a key, a selecting tap or a drag, and what taps mean.

import { cardName } from "../model/cards.js";
import { COLUMNS, locate, movableCards, moveTo } from "../model/layout.js";
import { bestSpot, takes, targetsOf } from "../model/spots.js";
import { shake } from "./motion.js";

/** @import { Parts } from "./board.js" */
/** @typedef {ReturnType<typeof createSelection>} Selection */

/** @param {Parts} parts */
export function createSelection(parts) {
  const { current, mark } = parts;
  /** @type {string | null} */
  let held = null;

  /** @param {string | null} card */
  function hold(card) {
    const run = (card && locate(current(), card)?.run) || [];
    held = run.length ? card : null;
    mark("held", run.map(parts.card));
    mark("target", held ? targetsOf(current(), held).map(parts.pile) : []);
  }

  /** @param {string} card */
  function pickUp(card) {
    hold(card);
    const places = targetsOf(current(), card).map((pile) =>
      COLUMNS.includes(pile) ? `column ${pile}` : "its foundation",
    );
    const fits = places.length ? `It fits ${places.join(" or ")}.` : "It fits nowhere.";
    parts.announce(`Picked up ${describeRun(card)}. ${fits}`);
  }

  function putBack() {
    if (held) parts.announce(`Put back ${cardName(held)}.`);
    hold(null);
  }

  /** @param {string} card */
  function describeRun(card) {
    const others = (locate(current(), card)?.run.length ?? 1) - 1;
    return others ? `${cardName(card)} with ${others} more` : cardName(card);
  }

  /**
   * Drop the held card on a pile. Any foundation stands for the card's own.
   * @param {string} pile
   * @param {boolean} anyOfItsRun move the part of its column that fits, if the card itself does not
   */
  function dropOn(pile, anyOfItsRun = false) {
    const source = held && locate(current(), held)?.pile;
    if (!held || !source || source === pile || pile === "waste") return putBack();
    const fits = (/** @type {string} */ card) => takes(current(), pile, card);
    const card = (anyOfItsRun && movableCards(current(), source).find(fits)) || held;
    if (!fits(card)) shakeRun(card);
    hold(null);
    parts.onAction(moveTo(card, pile));
  }

  /**
   * @param {string} card
   * @param {"tap" | "double"} kind
   */
  function sendToBestSpot(card, kind = "tap") {
    const now = current();
    hold(null);
    const awaitsCard = now.blind || COLUMNS.some((column) => now.piles[column].at(-1) === null);
    if (awaitsCard || bestSpot(now, card)) return parts.onAction(`${kind}:${card}`);
    shakeRun(card);
    const isHome = locate(now, card)?.pile.startsWith("F");
    if (isHome) parts.explain(`To take the ${cardName(card)} back, drag it.`);
    else parts.announce(`The ${cardName(card)} has nowhere to go.`);
  }

  /** @param {boolean} mayRedeal false for a key that is held down, or the end of a double click */
  function tapStock(mayRedeal = true) {
    const { stock, waste } = current().piles;
    hold(null);
    if (stock.length || current().blind) parts.onAction("draw");
    // Until the last card drawn has been shown, a tap was meant for a stock with cards in it.
    else if (mayRedeal && waste.at(-1) !== null) parts.onAction("redeal");
  }

  /** @param {string} card */
  function shakeRun(card) {
    shake((locate(current(), card)?.run ?? [card]).map(parts.card));
  }

  return {
    held: () => held,
    hold,
    pickUp,
    putBack,
    describeRun,
    dropOn,
    sendToBestSpot,
    tapStock,
    refresh: () => hold(current().paused || current().over ? null : held),
  };
}
