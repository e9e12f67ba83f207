// What the script itself has to say.

import { one } from "../lib/dom.js";

/** @typedef {ReturnType<typeof createNotices>} Notices */

const KEPT_ANNOUNCEMENTS = 3;

export function createNotices() {
  const announcer = one("#announcer");
  const aside = one("#aside");
  let fading = 0;
  /** A result card grows as its parts arrive or open, and folds away. */
  const resizes = new ResizeObserver(place);

  /**
   * Tell a screen reader. A new paragraph each time, so that a repeated sentence is spoken again.
   * @param {string | undefined} text
   */
  function announce(text) {
    if (!text) return;
    announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild?.remove();
  }

  /**
   * Show a quiet remark over the table. An empty text takes it away.
   * @param {string} text
   * @param {{ seconds?: number, label?: string, act?: () => void }} [options]
   */
  function remark(text, { seconds = 10, label, act } = {}) {
    clearTimeout(fading);
    aside.textContent = text;
    if (label && act) {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "button", textContent: label });
      button.addEventListener("click", () => {
        remark("");
        act();
      });
      aside.append(" ", button);
    }
    makeWay();
    if (text && seconds < Infinity) fading = setTimeout(() => remark(""), seconds * 1000);
  }

  /** Call this when a prompt or a result card may have come or gone. */
  function makeWay() {
    resizes.disconnect();
    const result = aside.firstChild && document.querySelector("#table .result");
    if (result) resizes.observe(result);
    place();
  }

  /** At the top the remark covers the figures, so it goes there only while the foot is taken. */
  function place() {
    aside.toggleAttribute("data-high", false);
    if (!aside.firstChild) return;
    const result = document.querySelector("#table .result")?.getBoundingClientRect();
    const isTaken =
      document.querySelector("#table .prompts > *") ||
      (result && result.bottom > aside.getBoundingClientRect().top);
    aside.toggleAttribute("data-high", Boolean(isTaken));
  }

  return { announce, remark, makeWay };
}
