// What bouncing cards leave behind.

import { html } from "../lib/dom.js";
import { drawFace } from "./faces.js";

/** @import { Pose, Stage } from "./ways.js" */

/** In widths of a card. Any closer, and only their blank edges would show. */
const BETWEEN_PRINTS = 0.42;
/** In pixels, around a print, for its edge. */
const MARGIN = 3;

/**
 * A trail is prints of a card. They go on a canvas that is never wiped, so a frame costs the same
 * however long the trails have grown.
 * @param {HTMLElement} show
 * @param {Stage} stage
 * @param {boolean} isGrand
 * @returns {((card: string, at: Pose) => void) | undefined} to be told each card's way in small steps
 */
export function trailsOn(show, { width, height, size }, isGrand) {
  const density = Math.min(devicePixelRatio, 2);
  const pen = newPen(width, height, density);
  if (!pen) return undefined;
  show.append(pen.canvas);
  const [across, down] = [size + 2 * MARGIN, size * 1.4 + 2 * MARGIN];

  /** A face is slow to draw, so it is drawn once and then copied. @param {string} card */
  function stampOf(card) {
    const stamp = newPen(across, down, density);
    if (!stamp) return undefined;
    stamp.roundRect(MARGIN, MARGIN, size, size * 1.4, size * 0.075);
    stamp.strokeStyle = isGrand ? "#e0a526" : "#0008";
    stamp.lineWidth = isGrand ? 4 : 2;
    stamp.stroke();
    stamp.fillStyle = getComputedStyle(show).getPropertyValue("--card-paper");
    stamp.fill();
    stamp.clip();
    stamp.transform(size / 100, 0, 0, size / 100, MARGIN, MARGIN);
    drawFace(stamp, card, show);
    return stamp.canvas;
  }

  /** @type {Map<string, { stamp: ReturnType<typeof stampOf>, last: Pose }>} */
  const trails = new Map();
  return (card, at) => {
    const [x, y] = at;
    const trail = trails.get(card) ?? { stamp: stampOf(card), last: at };
    trails.set(card, trail);
    if (Math.hypot(x - trail.last[0], y - trail.last[1]) < size * BETWEEN_PRINTS) return;
    trail.last = at;
    if (trail.stamp) pen.drawImage(trail.stamp, x - across / 2, y - down / 2, across, down);
  };
}

/** @type {(width: number, height: number, density: number) => CanvasRenderingContext2D | null} */
function newPen(width, height, density) {
  const size = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
  const pen = /** @type {HTMLCanvasElement} */ (html("canvas", size)).getContext("2d");
  pen?.scale(density, density);
  return pen;
}
