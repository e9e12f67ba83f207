// The second half of a double tap must not press whatever the first has put under the finger.

import { within } from "./dom.js";

const DOUBLE_TAP_MS = 500;
const SLOW_DOUBLE_TAP_MS = 700;
const SAME_SPOT_PIXELS = 24;

/** @type {(first: MouseEvent, second: MouseEvent, ms: number) => boolean} */
const isSecondTap = (first, second, ms) =>
  second.timeStamp - first.timeStamp <= ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= SAME_SPOT_PIXELS;

/** @param {string} buttons selects those that go or change when pressed */
export function ignoreSecondTaps(buttons) {
  /** @type {MouseEvent | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function ignoreIfSecond(event) {
    const isSecond = first && isSecondTap(first, event, SLOW_DOUBLE_TAP_MS);
    if (isSecond) (event.preventDefault(), event.stopImmediatePropagation());
    return isSecond;
  }

  // Cards move on a press, without waiting for its click.
  addEventListener("pointerdown", (event) => within(event, ".board") && ignoreIfSecond(event), {
    capture: true,
  });
  addEventListener(
    "click",
    (event) => {
      // A mouse counts its own double clicks, and a key's click has no count.
      const mayBeSecond = event.detail > 1 || event.pointerType === "touch";
      if (mayBeSecond && ignoreIfSecond(event)) return;
      if (event.detail) first = within(event, buttons) ? event : null;
    },
    { capture: true },
  );
  // Two taps with another tap or typing between them are not a double tap.
  addEventListener("input", () => (first = null));
}

/**
 * For a box that appears by itself. It takes any press at once, except one that began before it
 * was there, or that doubles the tap which brought it up.
 * @param {string} box selects it
 * @returns {() => void} to be called when it appears
 */
export function ignoreStrayPresses(box) {
  /** @type {MouseEvent | undefined} */
  let latest;
  /** @type {MouseEvent | undefined} */
  let beforeIt;
  let isStray = false;

  /** @param {MouseEvent} event */
  function notePress(event) {
    isStray = beforeIt !== undefined && isSecondTap(beforeIt, event, DOUBLE_TAP_MS);
    [latest, beforeIt] = [event, undefined];
  }

  /** @param {MouseEvent} event */
  function ignoreIfStray(event) {
    if (event.detail && isStray && within(event, box))
      (event.preventDefault(), event.stopImmediatePropagation());
  }

  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("keydown", () => (latest = undefined), { capture: true });
  addEventListener("click", ignoreIfStray, { capture: true });
  return () => void ([beforeIt, isStray] = [latest, true]);
}
