// The geometry of an arrow: which way it bows, and its outline.

/** @import { Point } from "./motion.js" */
/** @typedef {Point & { width: number, height: number }} Box */
/** @typedef {(along: number, aside?: number) => Point} Curve from 0 to 1, and pixels to its right */

const SAMPLES = Array.from({ length: 25 }, (_, i) => i / 24);
// How far the curve's control point stands off, as a share of its span. The handsomest come first.
const BOWS = [0.3, 0.45, 0.16, 0.65, 0.9].flatMap((bow) => [bow, -bow]);

/**
 * The curve that crosses the fewest boxes and stays in the room. It sags if it may.
 * @param {Point} from
 * @param {Point} to
 * @param {number} size a card's width
 * @param {Box[]} boxes
 * @param {Box} room
 */
export function clearestCurve(from, to, size, boxes, room) {
  const sag = to.x < from.x ? -1 : 1;
  const rated = BOWS.map((bow, rank) => {
    const curve = bowed(from, to, bow * sag);
    const edges = SAMPLES.flatMap((t) => [curve(t, size / 8), curve(t, -size / 8)]);
    const crossing = edges.filter((point) => boxes.some((box) => holds(box, point)));
    const outside = edges.filter((point) => !holds(room, point));
    return { curve, cost: crossing.length + 3 * outside.length + rank * 0.7 };
  });
  return rated.sort((a, b) => a.cost - b.cost)[0].curve;
}

/**
 * A path that swells from a fine tail to a barbed head.
 * @param {Curve} curve
 * @param {number} size a card's width
 */
export function arrowOutline(curve, size) {
  // On large cards it grows more slowly than they do.
  const unit = 6 + size * 0.27;
  const [tip, near] = [curve(1), curve(0.9)];
  const head = Math.min(0.45, (0.11 * unit) / Math.hypot(tip.x - near.x, tip.y - near.y));
  const side = (/** @type {number} */ way) => [
    ...SAMPLES.map((t) => curve(t * (1 - head * 0.82), way * unit * (0.05 + 0.17 * t))),
    curve(1 - head, way * unit * 0.6),
  ];
  return `M${[...side(1), tip, ...side(-1).reverse()].map(({ x, y }) => [x, y])}Z`;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bow
 * @returns {Curve}
 */
function bowed(from, to, bow) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (t, aside = 0) => {
    const [rise, slope] = [2 * bow * t * (1 - t), 2 * bow * (1 - 2 * t)];
    const [headingX, headingY] = [dx - dy * slope, dy + dx * slope];
    const share = aside / (Math.hypot(headingX, headingY) || 1);
    return {
      x: from.x + dx * t - dy * rise - headingY * share,
      y: from.y + dy * t + dx * rise + headingX * share,
    };
  };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
const holds = (box, { x, y }) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
