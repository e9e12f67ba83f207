// What the script itself has to say.

import { one } from "../lib/dom.js";

/** @typedef {ReturnType<typeof createNotices>} Notices */

const KEPT_ANNOUNCEMENTS = 3;

export function createNotices() {
  const announcer = one("#announcer");
  const aside = one("#aside");
  let fading = 0;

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
    makeWay();
    if (label && act) {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "button", textContent: label });
      button.addEventListener("click", () => {
        remark("");
        act();
      });
      aside.append(" ", button);
    }
    if (text && seconds < Infinity) fading = setTimeout(() => remark(""), seconds * 1000);
  }

  /** The remark moves to the top while something else needs the foot of the table. */
  function makeWay() {
    const isTaken = aside.firstChild && document.querySelector("#table :is(.prompts > *, .result)");
    aside.toggleAttribute("data-high", Boolean(isTaken));
  }

  return { announce, remark, makeWay };
}
