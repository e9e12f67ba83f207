// Mouse, finger and pen: taps, double taps and the start of a drag.

import { endDrag, isDragging, moveDrag, startDrag } from "./drag.js";
import { dropOn, heldCard, pickUp, putBack, sendToBestSpot, tapStock } from "./hand.js";
import { pointAt, pressPile } from "./keyboard.js";
import { locate, PILES } from "./layout.js";
import { measure } from "./motion.js";
import { board, mark, one, pileElement, within } from "./page.js";
import { inputCount, layout, send, takesMoves } from "./session.js";
import { settings } from "./settings.js";
import { takes } from "./spots.js";

/** @import { Point } from "./motion.js" */
/** @typedef {{ pile: string, card?: string, unseen?: boolean, box?: DOMRect }} Hit */

export const DOUBLE_TAP_MS = 300;

/** @type {Map<number, { hit: Hit, at: Point, time: number, drags?: boolean }>} */
const presses = new Map();
/** @type {{ card?: string, box?: DOMRect, time: number, moved: boolean, inputs: number } | null} */
let lastTap = null;
let clickFollowsPress = false;
let clickCount = 0;
let stockTappedAt = 0;

export const msSinceTap = () => performance.now() - (lastTap?.time ?? -Infinity);

/**
 * What lies at a point once all cards have landed, so a card in flight never catches a tap.
 * @param {Point} point
 * @returns {Hit | null}
 */
function hitAt(point) {
  const under = PILES.find((name) => contains(pileElement(name).getBoundingClientRect(), point));
  // The fan reaches beyond the waste's own place.
  for (const { element, pile, home } of measure(board, [under ?? "waste"]).spots.reverse()) {
    const width = element.offsetWidth;
    if (!contains(new DOMRect(home.x, home.y, width, width * 1.4), point)) continue;
    const { card } = element.dataset;
    const top = layout().piles[pile].at(-1);
    const box = new DOMRect(home.x, home.y, width, element.offsetHeight);
    if (card && locate(layout(), card)) return { pile, card, box };
    // All of the fan stands for its top card.
    if (pile === "waste" && top) return { pile, card: top, box };
    return { pile, box, unseen: top === null && !element.nextElementSibling };
  }
  return under ? { pile: under } : null;
}

/**
 * @param {Hit} hit
 * @param {Point | null} at
 * @param {number} pressedAt
 */
function tap(hit, at, pressedAt) {
  const { pile, card, box } = hit;
  if (pile === "stock") {
    const endsDoubleClick = clickCount > 1 && pressedAt - stockTappedAt <= DOUBLE_TAP_MS;
    stockTappedAt = performance.now();
    return tapStock(!endsDoubleClick);
  }
  // Any other action between two taps makes them two single taps.
  if (lastTap?.inputs === inputCount() && at && pressedAt - lastTap.time <= DOUBLE_TAP_MS) {
    if ((card && card === lastTap.card) || (lastTap.box && contains(lastTap.box, at)))
      return tapAgain();
  }
  const held = heldCard();
  const selects = settings.tap === "select";
  // Tapping a card that cannot take the held one is a change of mind, not a mistake.
  const changesMind = held && card && card !== held && selects && !takes(layout(), pile, held);
  lastTap = null;
  if (held && !changesMind) return dropOn(pile);
  if (card && selects) pickUp(card);
  else if (card) sendToBestSpot(card);
  else if (hit.unseen && !selects) send(`tap:${pile}`);
  else return;
  lastTap = { card, box, time: performance.now(), moved: !selects, inputs: inputCount() };
}

function tapAgain() {
  if (!lastTap?.card) return;
  const { card, moved } = lastTap;
  if (!moved) sendToBestSpot(card, "double");
  else if (layout().blind || takes(layout(), "F", card)) send(`again:${card}`);
  lastTap = { ...lastTap, moved: true, inputs: inputCount() };
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function contains(box, { x, y }) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

board.addEventListener("pointerdown", (event) => {
  clickFollowsPress = true;
  clickCount = 0;
  if (event.button !== 0 || !takesMoves() || isDragging()) return;
  const hit = hitAt(pointOf(event));
  if (!hit) return putBack();
  presses.set(event.pointerId, { hit, at: pointOf(event), time: performance.now() });
  if (event.pointerType !== "touch") pointAt(hit.pile);
});

board.addEventListener("mousedown", (event) => {
  clickCount = event.detail;
  // Focus belongs to piles. A card that took it would carry it away.
  event.preventDefault();
});

addEventListener("pointermove", (event) => {
  const press = presses.get(event.pointerId);
  if (!press?.hit.card) return;
  const point = pointOf(event);
  if (!press.drags) {
    const slop = event.pointerType === "mouse" ? 5 : 9;
    if (Math.hypot(point.x - press.at.x, point.y - press.at.y) < slop || isDragging()) return;
    press.drags = true;
    lastTap = null;
    // A place stays put through any swap, which the card itself may not.
    const place = one(".place", pileElement(press.hit.pile));
    startDrag(press.hit.card, press.at);
    place.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") mark("gripping", [place]);
  }
  moveDrag(point);
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press?.drags) endDrag(type === "pointerup");
    else if (press && type === "pointerup" && takesMoves()) tap(press.hit, press.at, press.time);
    mark("gripping", []);
  });
}

// A click with no press before it comes from Enter, Space or a screen reader.
board.addEventListener("click", (event) => {
  event.preventDefault();
  const handled = clickFollowsPress;
  clickFollowsPress = false;
  const pile = within(event, "[data-pile]")?.dataset.pile;
  if (handled || !pile || !takesMoves()) return;
  const card = within(event, "[data-card]")?.dataset.card;
  if (card) tap({ pile, card }, null, 0);
  else pressPile(pile);
});
addEventListener("keydown", () => (clickFollowsPress = false), { capture: true });
addEventListener("click", () => (clickFollowsPress = false));
board.addEventListener("contextmenu", (event) => presses.size && event.preventDefault());
