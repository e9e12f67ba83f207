// Mouse, finger and pen: taps, double taps and the start of a drag.

import { one, within } from "../lib/dom.js";
import { locate, PILES } from "../model/layout.js";
import { predict } from "../model/predict.js";
import { takes } from "../model/spots.js";
import { measure } from "./motion.js";
import { NOT_SHOWN } from "./selection.js";

/** @import { Parts } from "./board.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { Drag } from "./drag.js" */
/** @import { Point } from "./motion.js" */
/** @import { Selection } from "./selection.js" */
/** @typedef {{ pile: string, card?: string, unseen?: boolean, box?: DOMRect }} Hit */

export const DOUBLE_TAP_MS = 300;
// A press that never gets further than this many pixels is a tap, though the card has followed it.
const LONGEST_SLIP = 20;

/**
 * @param {Parts} parts
 * @param {Selection} selection
 * @param {Drag} drag
 * @param {Cursor} cursor
 */
export function bindPointer(parts, selection, drag, cursor) {
  const { current, mark } = parts;
  /** @type {Map<number, { hit: Hit, at: Point, time: number, drags?: boolean, strayed?: boolean }>} */
  const presses = new Map();
  /** @type {{ card?: string, box?: DOMRect, time: number, moved: boolean, depth: number } | null} */
  let lastTap = null;
  let clickFollowsPress = false;
  /** A mouse counts its own double clicks. Quick taps of a finger or a pen are all doubles. */
  let mayBeDouble = false;
  let keyRepeats = false;
  let drewAt = -Infinity;

  const msSinceTap = () => performance.now() - (lastTap?.time ?? -Infinity);

  /**
   * What lies at a point once all cards have landed, so a card in flight never catches a tap.
   * @param {Point} point
   * @returns {Hit | null}
   */
  function hitAt(point) {
    const under = PILES.find((name) => contains(parts.pile(name).getBoundingClientRect(), point));
    // The fan reaches beyond the waste's own place.
    for (const { element, pile, home } of measure(parts.element, [
      under ?? "waste",
    ]).spots.reverse()) {
      const width = element.offsetWidth;
      if (!contains(new DOMRect(home.x, home.y, width, width * 1.4), point)) continue;
      const { card } = element.dataset;
      const top = current().piles[pile].at(-1);
      const box = new DOMRect(home.x, home.y, width, element.offsetHeight);
      if (card && locate(current(), card)) return { pile, card, box };
      // All of the fan stands for its top card.
      if (pile === "waste" && top) return { pile, card: top, box };
      return { pile, box, unseen: top === null && !element.nextElementSibling };
    }
    return under ? { pile: under } : null;
  }

  /**
   * @param {Hit} hit
   * @param {Point | null} at
   * @param {number} pressedAt when it happened, which on a busy page is well before it is handled
   * @param {number} liftedAt
   */
  function tap(hit, at, pressedAt, liftedAt) {
    const { pile, card, box } = hit;
    if (pile === "stock") {
      const endsDoubleTap = mayBeDouble && pressedAt - drewAt <= DOUBLE_TAP_MS;
      if (current().piles.stock.length) drewAt = liftedAt;
      return selection.tapStock(pressedAt, endsDoubleTap);
    }
    // A move or an undo between two taps makes them two single taps.
    if (lastTap?.depth === current().depth && at && pressedAt - lastTap.time <= DOUBLE_TAP_MS) {
      if ((card && card === lastTap.card) || (lastTap.box && contains(lastTap.box, at)))
        return tapAgain();
    }
    const held = selection.held();
    const selects = parts.tapSelects(card);
    // Tapping a card that cannot take the held one is a change of mind, not a mistake.
    const changesMind = held && card && card !== held && selects && !takes(current(), pile, held);
    lastTap = null;
    if (held && !changesMind) return selection.dropOn(pile);
    if (card && selects) selection.pickUp(card);
    else if (card) selection.sendToBestSpot(card);
    else return void (hit.unseen && parts.explain(NOT_SHOWN));
    lastTap = { card, box, time: liftedAt, moved: !selects, depth: current().depth };
  }

  function tapAgain() {
    if (!lastTap?.card) return;
    const { card, moved } = lastTap;
    if (!moved) selection.sendToBestSpot(card, "double");
    else if (predict(current(), `again:${card}`)) parts.onAction(`again:${card}`);
    lastTap = { ...lastTap, moved: true, depth: current().depth };
  }

  parts.element.addEventListener("pointerdown", (event) => {
    clickFollowsPress = true;
    mayBeDouble = event.pointerType !== "mouse";
    if (event.button !== 0 || !parts.takesMoves() || drag.isUnderWay()) return;
    const hit = hitAt(pointOf(event));
    if (!hit) return selection.putBack();
    presses.set(event.pointerId, { hit, at: pointOf(event), time: event.timeStamp });
    // While the finger is down there is time to give its cards a layer of their own.
    const run = hit.card ? (locate(current(), hit.card)?.run ?? []).map(parts.card) : [];
    mark("pressed", hit.pile === "stock" ? [parts.pile("stock").lastElementChild] : run);
    if (event.pointerType !== "touch") cursor.pointAt(hit.pile);
  });

  parts.element.addEventListener("mousedown", (event) => {
    mayBeDouble ||= event.detail > 1;
    // Focus belongs to piles. A card that took it would carry it away.
    event.preventDefault();
  });

  addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press?.hit.card) return;
    const point = pointOf(event);
    const distance = Math.hypot(point.x - press.at.x, point.y - press.at.y);
    press.strayed ||= distance > LONGEST_SLIP;
    if (!press.drags) {
      const slop = event.pointerType === "mouse" ? 5 : 9;
      if (distance < slop || drag.isUnderWay()) return;
      press.drags = true;
      // A place stays put through any swap, which the card itself may not.
      const place = one(".place", parts.pile(press.hit.pile));
      drag.start(press.hit.card, press.at);
      place.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") mark("gripping", [place]);
    }
    drag.move(point);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      const press = presses.get(event.pointerId);
      presses.delete(event.pointerId);
      const isLifted = type === "pointerup";
      const isTap = press && isLifted && !(press.drags && press.strayed);
      if (press?.drags) drag.end(isLifted && !isTap);
      if (isTap && parts.takesMoves()) tap(press.hit, press.at, press.time, event.timeStamp);
      else if (press) lastTap = null;
      mark("gripping", []);
    });
  }

  // Unless it is told that a drag is no gesture of its own, Chromium shows the drop a frame late.
  parts.element.addEventListener(
    "touchmove",
    (event) => {
      if (drag.isUnderWay() && event.cancelable && event.touches.length === 1)
        event.preventDefault();
    },
    { passive: false },
  );

  // A finger's tap has been played by now. The mouse events made of it would only delay the card.
  parts.element.addEventListener("touchend", (event) => {
    if (!clickFollowsPress || !event.cancelable || !parts.takesMoves()) return;
    event.preventDefault();
    clickFollowsPress = false;
  });

  // A click with no press before it comes from Enter, Space or a screen reader.
  parts.element.addEventListener("click", (event) => {
    event.preventDefault();
    const handled = clickFollowsPress;
    clickFollowsPress = false;
    const pile = within(event, "[data-pile]")?.dataset.pile;
    if (handled || !pile || !parts.takesMoves()) return;
    const card = within(event, "[data-card]")?.dataset.card;
    if (card) tap({ pile, card }, null, 0, event.timeStamp);
    else cursor.pressPile(pile, event.timeStamp, keyRepeats);
  });
  addEventListener("keydown", ({ repeat }) => ([clickFollowsPress, keyRepeats] = [false, repeat]), {
    capture: true,
  });
  addEventListener("keyup", () => (keyRepeats = false), { capture: true });
  addEventListener("click", () => (clickFollowsPress = false));
  parts.element.addEventListener("contextmenu", (event) => presses.size && event.preventDefault());

  return { msSinceTap };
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
