// The moment that a review opens on. After a mistake, its table takes the player's next try.

import { byId } from "../lib/dom.js";
import { bindAnswering } from "../widgets/answer-board.js";
import { bindExtras } from "./extras.js";

/**
 * @param {HTMLElement} review
 * @param {(line: string[]) => Promise<boolean>} answer resolves to false if it could not be sent
 */
export function bindMoment(review, answer) {
  /** @type {import("./extras.js").Extras} */
  const extras = JSON.parse(byId("extras").textContent ?? "");
  const showExtras = bindExtras(review);
  if (!review.querySelector("#layout")) return showExtras(extras);
  bindAnswering(review, answer, (hasMoved) => {
    review.toggleAttribute("data-moved", hasMoved);
    showExtras(hasMoved ? { arrows: [], keep: null } : extras);
  });
}
