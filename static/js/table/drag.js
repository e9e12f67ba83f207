// A run of cards following the pointer.

import { hold } from "./hand.js";
import { locate, moveTo } from "./layout.js";
import { land, measure } from "./motion.js";
import { board, cardElement, mark, pileElement } from "./page.js";
import { layout, send, takesMoves } from "./session.js";
import { targetsOf } from "./spots.js";
import { onShow, show } from "./view.js";

/** @import { Point } from "./motion.js" */

const LIFTED = 200;
const LEAST_SHARE = 1 / 3;

/**
 * @type {{
 *   card: string, elements: HTMLElement[], grip: Point, pointer: Point, home: Point,
 *   boxes: Map<string, DOMRect>
 * } | null}
 */
let drag = null;

export const isDragging = () => drag !== null;

/**
 * @param {string} card
 * @param {Point} pressed
 */
export function startDrag(card, pressed) {
  const elements = (locate(layout(), card)?.run ?? []).flatMap((name) => cardElement(name) ?? []);
  if (!elements.length) return;
  drag = { card, elements, grip: pressed, pointer: pressed, home: pressed, boxes: new Map() };
  // Measuring comes before any change, so that styles are worked out only once.
  takeBearings();
  hold(card);
  elements.forEach((element, i) => {
    land(element);
    element.style.zIndex = `${LIFTED + i}`;
  });
  mark("dragged", elements);
  // A press on the far end of the fan picks up the top card by its middle.
  const [x, width] = [pressed.x - drag.home.x, elements[0].offsetWidth];
  drag.grip = { x: x < 0 ? width / 2 : x, y: pressed.y - drag.home.y };
}

/** @param {Point} pointer */
export function moveDrag(pointer) {
  if (!drag) return;
  drag.pointer = pointer;
  const { grip, home, elements } = drag;
  const translate = `${pointer.x - grip.x - home.x}px ${pointer.y - grip.y - home.y}px`;
  for (const element of elements) element.style.translate = translate;
  const pile = nearestTarget();
  mark("nearest", pile ? [pileElement(pile)] : []);
}

/** @param {boolean} dropped false if the drag was called off */
export function endDrag(dropped) {
  if (!drag) return;
  const { card, boxes } = drag;
  const source = locate(layout(), card)?.pile;
  // A drop square on a pile that does not take the card goes to the server, which says why.
  const aimedAt = mostOverlapped([...boxes.keys()]);
  const pile =
    nearestTarget() ?? ([source, "stock", "waste"].includes(aimedAt) ? undefined : aimedAt);
  const landing = pile?.startsWith("F") ? `F${card[1]}` : pile;
  const before = measure(board, [source ?? [], landing ?? []].flat());
  release();
  if (dropped && pile) send(moveTo(card, pile), before);
  else show(layout(), before);
}

function release() {
  for (const element of drag?.elements ?? []) element.removeAttribute("style");
  drag = null;
  mark("dragged", []);
  mark("nearest", []);
  hold(null);
}

// An answer may shift the pile that the run came from. The run stays under the pointer.
onShow((now) => {
  if (!drag) return;
  if (!takesMoves() || locate(now, drag.card)?.run.length !== drag.elements.length)
    return release();
  takeBearings();
  moveDrag(drag.pointer);
});

function takeBearings() {
  if (!drag) return;
  const { spots, places } = measure(board, [locate(layout(), drag.card)?.pile ?? ""]);
  const [first] = drag.elements;
  drag.home = spots.find(({ element }) => element === first)?.home ?? drag.home;
  for (const [pile, { box }] of places) drag.boxes.set(pile, box);
}

/** The most overlapped pile that takes the card, unless the card only grazes it. */
function nearestTarget() {
  if (!drag) return undefined;
  const pile = mostOverlapped(targetsOf(layout(), drag.card));
  const most = overlap(mostOverlapped([...drag.boxes.keys()]));
  return overlap(pile) >= most * LEAST_SHARE ? pile : undefined;
}

/** @param {string[]} piles */
function mostOverlapped(piles) {
  return piles.filter((pile) => overlap(pile) > 0).sort((a, b) => overlap(b) - overlap(a))[0];
}

/**
 * The area that the dragged card shares with a pile. Every foundation counts as the card's own.
 * @param {string | undefined} pile
 */
function overlap(pile) {
  if (!drag || !pile) return 0;
  const { pointer, grip, boxes, card } = drag;
  const isOwnFoundation = pile === `F${card[1]}`;
  const [x, y] = [pointer.x - grip.x, pointer.y - grip.y];
  let largest = 0;
  for (const [name, box] of boxes) {
    if (name !== pile && !(isOwnFoundation && name.startsWith("F"))) continue;
    const width = Math.min(x + box.width, box.right) - Math.max(x, box.left);
    const height = Math.min(y + box.width * 1.4, box.bottom) - Math.max(y, box.top);
    if (width > 0 && height > 0) largest = Math.max(largest, width * height);
  }
  return largest;
}
