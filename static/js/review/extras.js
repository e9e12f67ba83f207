// What a script adds to a frame: room for its columns, its arrows, and the button that keeps a mistake.

import { createArrows } from "../board/arrows.js";
import { one } from "../lib/dom.js";
import { fitFelt } from "./felt-height.js";
import { bindKeeping } from "./keep-mistake.js";

/** @typedef {Pick<import("../viewer/captions.js").Frame, "arrows" | "keep">} Extras */

/** By the name of a mark. Any other is gold. @type {Record<string, string>} */
const COLOURS = { mistake: "var(--bad)", better: "var(--good)", shown: "var(--good)" };

/**
 * @param {HTMLElement} review
 * @returns {(extras: Extras) => void}
 */
export function bindExtras(review) {
  const showArrows = createArrows(one(".board", review));
  const offerToKeep = bindKeeping(review);
  return ({ arrows, keep }) => {
    fitFelt(review);
    showArrows(arrows.map(([move, mark]) => ({ move, colour: COLOURS[mark] })));
    offerToKeep(keep);
  };
}
