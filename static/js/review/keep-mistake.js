// The button that keeps a mistake, to come back as a puzzle.

import { setTexts } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { DAYS_UNTIL_DUE, keepMistake, noteOf } from "../records/puzzle-notes.js";
import { puzzleOwner, syncPuzzles } from "../widgets/puzzle-account.js";

/** @typedef {import("../viewer/captions.js").Frame["keep"]} Mistake */

/**
 * @param {HTMLElement} review
 * @returns {(mistake: Mistake) => void} offers the mistake on show, if any
 */
export function bindKeeping(review) {
  /** @type {HTMLElement | null} */
  const button = review.querySelector("#keep");
  /** @type {Mistake} */
  let shown = null;

  /** @param {Mistake} mistake */
  function offer(mistake) {
    shown = mistake;
    if (!button) return;
    const isKept = Boolean(mistake && noteOf(puzzleOwner(), mistake[0])?.due);
    button.hidden = !mistake;
    button.textContent = isKept
      ? // Translators: the mistake is kept as a puzzle, and comes back then.
        plural("Kept. Back in %(count)s day", "Kept. Back in %(count)s days", DAYS_UNTIL_DUE)
      : message("Keep as a puzzle");
    button.ariaDisabled = `${isKept}`;
  }

  button?.addEventListener("click", () => {
    if (!shown || button.ariaDisabled === "true") return;
    const isStored = keepMistake(puzzleOwner(), ...shown, Date.now());
    const kept = plural(
      "Kept. It comes back among your puzzles in %(count)s day.",
      "Kept. It comes back among your puzzles in %(count)s days.",
      DAYS_UNTIL_DUE,
    );
    setTexts(
      isStored
        ? { announcer: kept }
        : { trouble: message("This browser’s storage is full or blocked.") },
    );
    offer(shown);
    void syncPuzzles();
  });
  return offer;
}
