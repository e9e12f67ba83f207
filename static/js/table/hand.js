// The card that has been picked up, by a key, a selecting tap or a drag, and what taps mean.

import { COLUMNS, locate, movableCards, moveTo } from "./layout.js";
import { announce, remark } from "./messages.js";
import { shake } from "./motion.js";
import { cardElement, cardName, mark, pileElement } from "./page.js";
import { layout, send } from "./session.js";
import { bestSpot, takes, targetsOf } from "./spots.js";
import { onShow } from "./view.js";

/** @type {string | null} */
let held = null;

export const heldCard = () => held;

/** @param {string | null} card */
export function hold(card) {
  const run = (card && locate(layout(), card)?.run) || [];
  held = run.length ? card : null;
  mark("held", run.map(cardElement));
  mark("target", held ? targetsOf(layout(), held).map(pileElement) : []);
}

onShow(({ paused, over }) => hold(paused || over ? null : held));

/** @param {string} card */
export function pickUp(card) {
  hold(card);
  const places = targetsOf(layout(), card).map((pile) =>
    COLUMNS.includes(pile) ? `column ${pile}` : "its foundation",
  );
  const fits = places.length ? `It fits ${places.join(" or ")}.` : "It fits nowhere.";
  announce(`Picked up ${describeRun(card)}. ${fits}`);
}

export function putBack() {
  if (held) announce(`Put back ${cardName(held)}.`);
  hold(null);
}

/** @param {string} card */
export function describeRun(card) {
  const others = (locate(layout(), card)?.run.length ?? 1) - 1;
  return others ? `${cardName(card)} with ${others} more` : cardName(card);
}

/**
 * Drop the held card on a pile. Any foundation stands for the card's own.
 * @param {string} pile
 * @param {boolean} anyOfItsRun move the part of its column that fits, if the card itself does not
 */
export function dropOn(pile, anyOfItsRun = false) {
  const source = held && locate(layout(), held)?.pile;
  if (!held || !source || source === pile || pile === "waste") return putBack();
  const fits = (/** @type {string} */ card) => takes(layout(), pile, card);
  const card = (anyOfItsRun && movableCards(layout(), source).find(fits)) || held;
  if (!fits(card)) shakeRun(card);
  hold(null);
  send(moveTo(card, pile));
}

/**
 * @param {string} card
 * @param {"tap" | "double"} kind
 */
export function sendToBestSpot(card, kind = "tap") {
  const now = layout();
  hold(null);
  const awaitsCard = now.blind || COLUMNS.some((column) => now.piles[column].at(-1) === null);
  if (awaitsCard || bestSpot(now, card)) return send(`${kind}:${card}`);
  shakeRun(card);
  const isHome = locate(now, card)?.pile.startsWith("F");
  if (isHome) remark(`To take the ${cardName(card)} back, drag it.`, { seconds: 3 });
  else announce(`The ${cardName(card)} has nowhere to go.`);
}

/** @param {boolean} mayRedeal false for a key that is held down, or the end of a double click */
export function tapStock(mayRedeal = true) {
  const { stock, waste } = layout().piles;
  hold(null);
  if (stock.length || layout().blind) send("draw");
  // Until the last card drawn has been shown, a tap was meant for a stock with cards in it.
  else if (mayRedeal && waste.at(-1) !== null) send("redeal");
}

/** @param {string} card */
function shakeRun(card) {
  shake((locate(layout(), card)?.run ?? [card]).map(cardElement));
}
