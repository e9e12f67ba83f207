// Asks before a game under way is ended.

import { byId, setTexts } from "../lib/dom.js";
import { counted } from "../lib/format.js";

/** @import { Page } from "./page.js" */

/** @type {Record<string, [question: string, yes: string]>} */
const QUESTIONS = {
  restart: ["Restart this deal?", "Restart"],
  "give-up": ["Give up this game?", "Give up"],
};

/**
 * @param {{ question: string, text: string, yes: string, no: string }} words
 * @returns {Promise<boolean>}
 */
export function confirmed({ question, text, yes, no }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("confirm"));
  setTexts({
    "confirm-heading": question,
    "confirm-text": text,
    "confirm-yes": yes,
    "confirm-no": no,
  });
  dialog.returnValue = "";
  dialog.showModal();
  // The second half of a double tap must not answer it.
  dialog.animate({ pointerEvents: ["none", "none"] }, 350);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * @param {Page} page
 * @param {string} action
 * @returns {Promise<boolean> | true} true at once where there is nothing to ask
 */
export function mayGoAhead({ form, session }, action) {
  const layout = session.layout();
  if (!(action in QUESTIONS) || !layout.begun || layout.ending) return true;
  const [question, yes] = QUESTIONS[action];
  const cost = form.dataset.kind === "practice" ? "" : ", and it counts as a loss";
  const text = `That ends this game after ${counted(layout.moves, "move")}${cost}.`;
  return confirmed({ question, text, yes, no: "Keep playing" });
}
