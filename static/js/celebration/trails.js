// What bouncing cards leave behind.

import { html, one } from "../lib/dom.js";
import { SUITS } from "../model/cards.js";

/** @import { Pose, Stage } from "./ways.js" */

/**
 * A trail is prints of a card's paper, rank and suit. They go on a canvas that is never wiped, so
 * a frame costs the same however long the trails have grown.
 * @param {HTMLElement} show
 * @param {Stage} stage
 * @param {boolean} isGrand
 * @returns {((card: string, at: Pose) => void) | undefined}
 */
export function trailsOn(show, { width, height, size }, isGrand) {
  const density = Math.min(devicePixelRatio, 2);
  const canvas = html("canvas", { width: width * density, height: height * density });
  const pen = /** @type {HTMLCanvasElement} */ (show.appendChild(canvas)).getContext("2d");
  if (!pen) return undefined;
  const style = getComputedStyle(show);
  // Darker than a card, so that the result card stands out from the trails.
  const paper = isGrand ? "#f7c850" : "#ece3cd";
  const inks = [...SUITS].map((suit) => style.getPropertyValue(`--ink-${suit}`));
  const unit = (size * density) / 100;
  const outline = (/** @type {string} */ path) => new Path2D(one(path).getAttribute("d") ?? "");
  pen.lineWidth = density / unit;
  return ([rank, suit], [x, y]) => {
    pen.setTransform(unit, 0, 0, unit, x * density - 50 * unit, y * density - 70 * unit);
    pen.beginPath();
    pen.roundRect(0, 0, 100, 140, 7.5);
    pen.fillStyle = paper;
    pen.fill();
    pen.fillStyle = inks[SUITS.indexOf(suit)];
    pen.strokeStyle = isGrand ? "#8a5a10" : pen.fillStyle;
    pen.stroke();
    pen.transform(0.55, 0, 0, 0.51, 7, 5);
    pen.fill(outline(`#rank-${rank}`));
    pen.transform(0.58, 0, 0, 0.63, 98, 0);
    pen.fill(outline(`#suit-${suit} path`));
  };
}
