// The first frame of a move. Moving a card to another pile has the browser style and lay it out
// afresh, which takes longer than all the rest. So the card sets off from the pile that it is still
// in, and the board is painted once that frame is on its way.

import { all, html } from "../lib/dom.js";
import { COLUMNS } from "../model/layout.js";
import { isFlying, prefersStillness, slide } from "./motion.js";
import { cardsOnShow } from "./paint.js";

/** @import { Layout } from "../model/layout.js" */

// About how far down a column the next card lies, in card widths. The glide knows exactly.
const STEP = 0.5;
// As in board-marks.css, where a card that is likely to move next is at this height already.
const READY = "99";

/**
 * @param {HTMLElement[]} piles the two that differ
 * @param {Layout} from what they show
 * @param {Layout} to
 * @param {number} startTime which the glide that takes over must share
 * @returns {(() => void) | undefined} puts the piles back as they were; none if nothing set off
 */
export function giveHeadStart(piles, from, to, startTime) {
  const gains = (/** @type {HTMLElement} */ pile) =>
    to.piles[nameOf(pile)].length > from.piles[nameOf(pile)].length;
  const [target, source] = gains(piles[0]) ? piles : [piles[1], piles[0]];
  const name = nameOf(source);
  const count = name === "stock" ? 1 : from.piles[name].length - to.piles[name].length;
  const run = all(".card", source).slice(-count);
  if (prefersStillness() || count < 1 || run.some(isFlying)) return undefined;

  const [start, end] = [source.getBoundingClientRect(), target.getBoundingClientRect()];
  const top = COLUMNS.includes(nameOf(target)) && all(".card", target).at(-1);
  const x = end.x - start.x - run[0].offsetLeft;
  const y = end.y - start.y - run[0].offsetTop + (top ? top.offsetTop + STEP * end.width : 0);
  const undoing = run.map((card) => {
    const flight = slide(card, [card.style.translate || "0 0", `${x}px ${y}px`], { startTime });
    // The stock's top card stays under its count.
    if (name !== "stock" && !card.style.zIndex) card.style.zIndex = READY;
    return () => (flight.cancel(), (card.style.zIndex = ""), undefined);
  });
  undoing.push(...piles.flatMap((pile) => publish(pile, from, to)));
  return () => undoing.forEach((undo) => undo());
}

/**
 * `data-count` and `data-card` are public, and change at once. Until a card is in its pile, a
 * hidden element stands for it there, inside another so that no card's place in the pile changes.
 * @param {HTMLElement} pile
 * @param {Layout} from
 * @param {Layout} to
 * @returns {(() => undefined)[]} what undoes each change
 */
function publish(pile, from, to) {
  const name = nameOf(pile);
  const [shown, wanted] = [cardsOnShow(from, name), cardsOnShow(to, name)];
  const holders = all(".place, .card", pile);
  const undoing = [change(pile, "count", `${to.piles[name].length}`)];
  shown.forEach((card, i) => {
    if (card && !wanted.includes(card)) undoing.push(change(holders[i + 1], "card"));
  });
  wanted.forEach((card, i) => {
    if (!card || shown.includes(card)) return;
    if (shown[i] === null && from.piles[name][i] === card)
      return undoing.push(change(holders[i + 1], "card", card));
    const standIn = html("i", { hidden: "", "data-card": card });
    holders.at(from.piles[name].includes(card) ? 0 : -1)?.append(standIn);
    undoing.push(() => void standIn.remove());
  });
  return undoing;
}

/**
 * @param {HTMLElement} element
 * @param {string} key
 * @param {string} [value]
 */
function change(element, key, value) {
  const old = element.dataset[key];
  if (value) element.dataset[key] = value;
  else delete element.dataset[key];
  return () => void change(element, key, old);
}

/** @param {HTMLElement} pile */
const nameOf = (pile) => pile.dataset.pile ?? "";
