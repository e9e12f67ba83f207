// What the script itself has to say.

import { html, one } from "../lib/dom.js";
import { tablePart } from "./page.js";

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
   * Show a quiet remark under the cards. An empty text takes it away.
   * @param {string} text
   * @param {{ seconds?: number, label?: string, act?: () => void, dismiss?: () => void }} [options]
   */
  function remark(text, { seconds = 10, label, act, dismiss } = {}) {
    clearTimeout(fading);
    aside.textContent = text;
    /** @type {(button: Element, then: () => void) => void} */
    const offer = (button, then) => {
      button.addEventListener("click", () => (remark(""), then()));
      aside.append(" ", button);
    };
    if (label && act) offer(html("button", { type: "button", class: "button" }, label), act);
    if (dismiss) offer(tablePart(".close"), dismiss);
    if (text && seconds < Infinity) fading = setTimeout(() => remark(""), seconds * 1000);
  }

  return { announce, remark };
}
