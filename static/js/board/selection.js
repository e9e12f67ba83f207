// The card that has been picked up, by a key, a selecting tap or a drag, and what taps mean.

import { inContext, message, sentences, series } from "../lib/words.js";
import { cardName } from "../model/cards.js";
import { COLUMNS, locate, movableCards, moveTo, takesMoves } from "../model/layout.js";
import { runName } from "../model/speech.js";
import { bestSpot, takes, targetsOf } from "../model/spots.js";
import { shake } from "./motion.js";

/** @import { Parts } from "./board.js" */
/** @typedef {ReturnType<typeof createSelection>} Selection */

export const NOT_SHOWN = message("That card has not been shown yet.");

/** @param {Parts} parts */
export function createSelection(parts) {
  const { current, mark } = parts;
  /** @type {string | null} */
  let held = null;
  let stockEmptySince = Infinity;

  /** @param {string | null} card */
  function hold(card) {
    const run = (card && locate(current(), card)?.run) || [];
    held = run.length ? card : null;
    mark("held", run.map(parts.card));
    mark("target", held ? targetsOf(current(), held).map(parts.pile) : []);
  }

  /**
   * @param {string} card
   * @param {boolean} anyOfItsRun say where the other parts of its column fit, too
   */
  function pickUp(card, anyOfItsRun = false) {
    hold(card);
    const others = anyOfItsRun
      ? movableCards(current(), locate(current(), card)?.pile ?? "stock")
      : [];
    const alsoFits = others
      .filter((other) => other !== card && placesFor(other))
      .map((other) => {
        const [cards, places] = [runName(current(), other), placesFor(other)];
        // Translators: `cards` is a card, or such as "5 of clubs with 2 more". `places` is such as
        // "its foundation or column 3".
        return message("The %(cards)s fits %(places)s.", { cards, places });
      });
    const places = placesFor(card);
    parts.announce(
      sentences(
        // Translators: `cards` is a card, or such as "5 of clubs with 2 more".
        message("Picked up %(cards)s.", { cards: runName(current(), card) }),
        // Translators: the places are a list such as "its foundation or column 3".
        places ? message("It fits %(places)s.", { places }) : message("It fits nowhere."),
        ...alsoFits,
      ),
    );
  }

  /** @param {string} card */
  function placesFor(card) {
    const names = targetsOf(current(), card).map((column) =>
      COLUMNS.includes(column)
        ? // Translators: goes into "It fits %(places)s.", and may carry the preposition.
          inContext("where a card fits", "column %(column)s", { column })
        : // Translators: goes into "It fits %(places)s.", and may carry the preposition.
          inContext("where a card fits", "its foundation"),
    );
    const [others, last = ""] = [series(names.slice(0, -1)), names.at(-1)];
    return others ? inContext("end of a list", "%(others)s or %(last)s", { others, last }) : last;
  }

  function putBack() {
    // Translators: read aloud, in the past tense: the card was put back.
    if (held) parts.announce(message("Put back %(card)s.", { card: cardName(held) }));
    hold(null);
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
    const pile = bestSpot(now, card, kind === "double");
    if (pile) return parts.onAction(moveTo(card, pile));
    shakeRun(card);
    const isHome = locate(now, card)?.pile.startsWith("F");
    const named = { card: cardName(card) };
    if (isHome) parts.explain(message("To take the %(card)s back, drag it.", named));
    else parts.announce(message("The %(card)s has nowhere to go.", named));
  }

  /**
   * @param {number} at when the input happened
   * @param {boolean} isRepeat it is a key that is held down, or the end of a double tap
   */
  function tapStock(at, isRepeat) {
    const { stock, waste } = current().piles;
    hold(null);
    if (stock.length) parts.onAction("draw");
    // Until the empty stock and its last card have shown, a tap was meant to draw.
    else if (!isRepeat && at >= stockEmptySince && waste.at(-1) !== null) parts.onAction("redeal");
  }

  function noteStock() {
    // An event's own clock, since that is what `tapStock` is given.
    stockEmptySince = current().piles.stock.length
      ? Infinity
      : Math.min(stockEmptySince, new Event("now").timeStamp);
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
    dropOn,
    sendToBestSpot,
    tapStock,
    noteStock,
    refresh: () => hold(takesMoves(current()) ? held : null),
  };
}
