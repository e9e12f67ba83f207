// Asks before a game under way is ended.

import { byId, setTexts } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";

/** @import { Page } from "./page.js" */

/** @type {Record<string, [question: string, yes: string]>} */
const QUESTIONS = {
  restart: [message("Restart this deal?"), message("Restart")],
  "give-up": [message("Give up this game?"), message("Give up")],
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
  const text =
    form.dataset.kind === "practice"
      ? plural(
          "That ends this game after %(count)s move.",
          "That ends this game after %(count)s moves.",
          layout.moves,
        )
      : plural(
          "That ends this game after %(count)s move, and it counts as a loss.",
          "That ends this game after %(count)s moves, and it counts as a loss.",
          layout.moves,
        );
  return confirmed({ question, text, yes, no: message("Keep playing") });
}
