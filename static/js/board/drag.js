// A run of cards following the pointer.

import { locate, moveTo } from "../model/layout.js";
import { targetsOf } from "../model/spots.js";
import { land, measure } from "./motion.js";

/** @import { Parts } from "./board.js" */
/** @import { Point } from "./motion.js" */
/** @import { Selection } from "./selection.js" */
/** @typedef {ReturnType<typeof createDrag>} Drag */

const LIFTED = 200;
const LEAST_SHARE = 1 / 3;

/**
 * @param {Parts} parts
 * @param {Selection} selection
 */
export function createDrag(parts, selection) {
  const { current, mark } = parts;
  /**
   * @type {{
   *   card: string, elements: HTMLElement[], grip: Point, pointer: Point, home: Point,
   *   boxes: Map<string, DOMRect>
   * } | null}
   */
  let drag = null;

  /**
   * @param {string} card
   * @param {Point} pressed
   */
  function start(card, pressed) {
    const elements = (locate(current(), card)?.run ?? []).flatMap((name) => parts.card(name) ?? []);
    if (!elements.length) return;
    drag = { card, elements, grip: pressed, pointer: pressed, home: pressed, boxes: new Map() };
    // Measuring comes before any change, so that styles are worked out only once.
    measurePiles();
    selection.hold(card);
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
  function move(pointer) {
    if (!drag) return;
    drag.pointer = pointer;
    const { grip, home, elements } = drag;
    const translate = `${pointer.x - grip.x - home.x}px ${pointer.y - grip.y - home.y}px`;
    for (const element of elements) element.style.translate = translate;
    const pile = nearestTarget();
    mark("nearest", pile ? [parts.pile(pile)] : []);
  }

  /** @param {boolean} dropped false if the drag was called off */
  function end(dropped) {
    if (!drag) return;
    const { card, boxes, elements } = drag;
    const source = locate(current(), card)?.pile;
    // A drop square on a pile that does not take the card goes to the server, which says why.
    const aimedAt = mostOverlapped([...boxes.keys()]);
    const pile =
      nearestTarget() ?? ([source, "stock", "waste"].includes(aimedAt) ? undefined : aimedAt);
    drag = null;
    const dragged = { pile: source ?? "", release: () => release(elements) };
    parts.drop(dropped && pile ? moveTo(card, pile) : null, dragged);
  }

  /** @param {HTMLElement[]} elements */
  function release(elements) {
    for (const element of elements) element.removeAttribute("style");
    drag = null;
    mark("dragged", []);
    mark("nearest", []);
    selection.hold(null);
  }

  /** An answer may shift the pile that the run came from. The run stays under the pointer. */
  function refresh() {
    if (!drag) return;
    if (!parts.takesMoves() || locate(current(), drag.card)?.run.length !== drag.elements.length)
      return release(drag.elements);
    measurePiles();
    move(drag.pointer);
  }

  function measurePiles() {
    if (!drag) return;
    const { spots, places } = measure(parts.element, [locate(current(), drag.card)?.pile ?? ""]);
    const [first] = drag.elements;
    drag.home = spots.find(({ element }) => element === first)?.home ?? drag.home;
    for (const [pile, { box }] of places) drag.boxes.set(pile, box);
  }

  /** The most overlapped pile that takes the card, unless the card only grazes it. */
  function nearestTarget() {
    if (!drag) return undefined;
    const pile = mostOverlapped(targetsOf(current(), drag.card));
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

  return { isUnderWay: () => drag !== null, start, move, end, refresh };
}
