// Keys and taps that come before the table's script are played once it is there.

import { keyOf } from "../lib/keys.js";

const TABLE_KEY = /^(\S|arrow(left|right))$/;

export function holdInput() {
  /** @type {(() => void)[]} */
  const held = [];
  const holding = new AbortController();

  /** @param {KeyboardEvent} event */
  function holdKey(event) {
    const { target, ctrlKey, metaKey, altKey } = event;
    const key = keyOf(event);
    if (ctrlKey || metaKey || altKey || !TABLE_KEY.test(key)) return;
    if (document.querySelector("dialog[open]")) return;
    event.stopPropagation();
    const again = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    held.push(() => target?.dispatchEvent(again));
  }

  /** @param {MouseEvent} event */
  function holdClick(event) {
    const button = event.target instanceof Element && event.target.closest("#play button");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    held.push(() => button.click());
  }

  addEventListener("keydown", holdKey, { capture: true, signal: holding.signal });
  addEventListener("click", holdClick, { capture: true, signal: holding.signal });
  document.addEventListener(
    "table-ready",
    () => {
      holding.abort();
      for (const play of held) play();
    },
    { once: true },
  );
}
