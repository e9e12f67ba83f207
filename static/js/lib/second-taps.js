// The second half of a double tap must not press whatever the first has put under the finger.

import { within } from "./dom.js";

const SLOW_DOUBLE_TAP_MS = 700;
const SAME_SPOT_PIXELS = 24;

/** @param {string} buttons selects those that go or change when pressed */
export function ignoreSecondTaps(buttons) {
  /** @type {MouseEvent | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function ignoreIfSecond(event) {
    const isSecond =
      first &&
      event.timeStamp - first.timeStamp <= SLOW_DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= SAME_SPOT_PIXELS;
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
      if (event.detail && within(event, buttons)) first = event;
    },
    { capture: true },
  );
}
