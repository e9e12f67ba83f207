// Moves shown on the cards: an arrow for each, and a ghost of the cards where they would lie.
// It reads only the board's elements, so it serves a board that is only looked at too.

import { all, html, one, svg } from "../lib/dom.js";
import { partsOf } from "../model/layout.js";
import { arrowOutline, clearestCurve } from "./arrow-shape.js";
import { slide } from "./motion.js";
import { cardPicture } from "./paint.js";

/** @import { Box } from "./arrow-shape.js" */
/** @import { Point } from "./motion.js" */

/**
 * @typedef {object} Arrow
 * @property {string} move like `7H-3`, `draw` or `redeal`
 * @property {boolean} [hasGhost]
 * @property {string} [colour] any CSS colour, in place of gold
 */

const GHOST_MS = 750;
// In card widths: the depth of a face's rank and suit, and of an arrow's end.
const [SMALL_INDEX, LARGE_INDEX, MIDDLE] = [0.45, 0.28, 1.02];

let masks = 0;

/**
 * @param {HTMLElement} board
 * @returns {(arrows: Arrow[]) => void} shows just these. Call it again whenever the cards change
 */
export function createArrows(board) {
  const layer = html("div", { class: "arrows", "aria-hidden": "true" });
  /** @type {Arrow[]} */
  let arrows = [];
  let startTime = 0;
  // A page may hold several boards.
  const maskId = `indexes-${++masks}`;
  // A setting, which is an attribute of the root, may move the piles without resizing the board.
  const [resizes, settings] = [new ResizeObserver(draw), new MutationObserver(draw)];

  function draw() {
    layer.replaceChildren();
    if (!arrows.length || !board.isConnected) {
      resizes.disconnect();
      settings.disconnect();
      return layer.remove();
    }
    const width = one(".place", board).offsetWidth;
    const isLarge = getComputedStyle(board).getPropertyValue("--large") === "inline";
    const height = width * (isLarge ? LARGE_INDEX : SMALL_INDEX);
    const indexAt = (/** @type {Point} */ corner) => ({
      ...corner,
      width: isLarge ? width * 0.55 : width,
      height,
    });
    const indexes = all("[data-card]", board).map((card) => indexAt(cornerOf(card)));
    for (const { x, y } of all(".card[data-ui-odds]", board).map(cornerOf))
      indexes.push({
        x: x + width / 6,
        y: y + width * SMALL_INDEX,
        width: width / 1.5,
        height: width / 3,
      });
    const routes = arrows.map((arrow) => ({ ...arrow, ...routeOf(board, arrow.move) }));
    for (const { hasGhost, cards, from, to } of routes) {
      if (!hasGhost) continue;
      const ghost = ghostOf(cards, to, width);
      layer.append(ghost);
      const offset = `${from[0].x - to[0].x}px ${from[0].y - to[0].y}px`;
      slide(ghost, [offset, "0 0"], { startTime, ms: GHOST_MS, easing: "ease-in-out" });
      if (cards[0]) indexes.push(...to.map(indexAt));
    }
    const room = { x: 0, y: 0, width: board.offsetWidth, height: board.offsetHeight };
    /** On a run's first card, unless only its index shows. @param {Point[]} run */
    function middleOf(run) {
      const strip = run.length > 1 ? run[1].y - run[0].y : 0;
      const y =
        strip > height + width / 4
          ? run[0].y + (height + strip) / 2
          : run[run.length - 1].y + width * MIDDLE;
      return { x: run[0].x + width / 2, y: Math.min(y, room.height - width / 4) };
    }
    /** With no ghost to show the whole run, its first card is meant. @param {Point[]} run */
    const headOf = ([first, second]) =>
      second ? { x: first.x + width / 2, y: (first.y + second.y) / 2 } : middleOf([first]);
    const shapes = routes.map(({ from, to, colour, hasGhost }) => {
      const [start, end] = hasGhost
        ? [middleOf(from), middleOf(to)]
        : [headOf(from), { x: to[0].x + width / 2, y: to[0].y + width / 2 }];
      const curve = clearestCurve(start, end, width, indexes, room);
      const shape = svg("path", { d: arrowOutline(curve, width) });
      shape.style.fill = colour ?? "";
      return shape;
    });
    // Where an arrow has to cross an index, it is all but clear.
    const mask = svg(
      "mask",
      { id: maskId, maskUnits: "userSpaceOnUse" },
      svg("rect", { ...room, fill: "#fff" }),
      ...indexes.map((/** @type {Box} */ box) => svg("rect", { ...box, fill: "#444" })),
    );
    layer.append(svg("svg", {}, mask, svg("g", { mask: `url(#${maskId})` }, ...shapes)));
    board.append(layer);
    resizes.observe(board);
    settings.observe(document.documentElement, { attributes: true });
  }

  return (next) => {
    [arrows, startTime] = [next, performance.now()];
    draw();
  };
}

/**
 * The cards that a move takes (null for a back), where each lies, and where each would.
 * @param {HTMLElement} board
 * @param {string} move
 */
function routeOf(board, move) {
  const pile = (/** @type {string} */ name) => one(`[data-pile="${name}"]`, board);
  const topOf = (/** @type {string} */ name) => all(".place, .card", pile(name)).slice(-1);
  const [card, target] = move.includes("-")
    ? partsOf(move)
    : [null, move === "draw" ? "waste" : "stock"];
  const run = all(
    `.column [data-card="${card}"], .column [data-card="${card}"] ~ *, [data-card="${card}"]:last-child`,
    board,
  );
  // The odds also rate a card that draws have yet to bring up.
  const lying = run.length ? run : topOf(move === "redeal" ? "waste" : "stock");
  const cards = run.length ? run.map(({ dataset }) => dataset.card ?? null) : [card];
  return { cards, from: lying.map(cornerOf), to: landings(pile(target), cards.length) };
}

/**
 * The styles alone know where more cards would lie, so blank ones are tried.
 * @param {HTMLElement} pile
 * @param {number} count
 */
function landings(pile, count) {
  const top = pile.matches(".column") && all(".card", pile).at(-1);
  const blanks = Array.from({ length: count }, () => html("i", { class: "card" }));
  const before = top ? top.offsetTop : 0;
  pile.append(...blanks);
  // They may have squeezed the column, which a ghost does not.
  const squeeze = top ? before - top.offsetTop : 0;
  const corners = blanks.map(cornerOf).map(({ x, y }) => ({ x, y: y + squeeze }));
  for (const blank of blanks) blank.remove();
  return corners;
}

/**
 * Where a card belongs on its board, even while it is in flight.
 * @param {HTMLElement} card
 */
function cornerOf({ offsetLeft, offsetTop, parentElement: pile }) {
  return { x: offsetLeft + (pile?.offsetLeft ?? 0), y: offsetTop + (pile?.offsetTop ?? 0) };
}

/**
 * @param {(string | null)[]} cards
 * @param {Point[]} corners
 * @param {number} width
 */
function ghostOf(cards, corners, width) {
  const [{ x, y }] = corners;
  const copies = cards.map((card, i) => {
    const copy = html("i", { class: card ? "card" : "card back" }, !!card && cardPicture(card));
    copy.style.top = `${corners[i].y - y}px`;
    return copy;
  });
  const ghost = html(
    "div",
    { class: cards[0] ? "ghost frosted" : "ghost" },
    html("div", {}, ...copies),
  );
  const height = corners[cards.length - 1].y - y + width * 1.4;
  Object.assign(ghost.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
  return ghost;
}
