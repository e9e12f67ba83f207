// A win: the cards leave the foundations and play behind the result card, for as long as it shows.

import { html, one } from "../lib/dom.js";
import { cardOf, KING, SUITS } from "../model/cards.js";
import { prefersStillness } from "../board/motion.js";
import { cardPicture } from "../board/paint.js";
import { addStyles } from "./styles.js";
import { trailsOn } from "./trails.js";
import { FORMATIONS, join, leap } from "./ways.js";

/** @import { Pose, Stage } from "./ways.js" */

// In seconds.
const AFTER_THE_FINISH = 1;
const TRAIL_STEP = 1 / 240;
const LONGEST_FRAME = 0.1;
const STILL_AT = 4;

/**
 * @param {HTMLElement} board
 * @param {{ stars: number }} win
 */
export function celebrate(board, { stars }) {
  const table = /** @type {HTMLElement | null} */ (board.closest("#table"));
  // The card may have gone while this script was on its way.
  if (!table?.querySelector(".result")) return;
  /** @type {HTMLElement | undefined} */
  let show;
  // This also starts it.
  const sizes = new ResizeObserver(() => {
    show?.remove();
    if (board.offsetHeight) show = play(board, table, stars === 3);
  });
  sizes.observe(board);
  const result = new MutationObserver(() => {
    if (table.querySelector(".result")) return;
    show?.remove();
    sizes.disconnect();
    result.disconnect();
  });
  result.observe(table, { childList: true });
}

/**
 * @param {HTMLElement} board
 * @param {HTMLElement} table the show stands beside it, where no swap reaches
 * @param {boolean} isGrand
 */
export function play(board, table, isGrand) {
  addStyles();
  const { x, y, width, height } = board.getBoundingClientRect();
  const piles = [...SUITS].map((suit) =>
    one(`[data-pile=F${suit}]`, board).getBoundingClientRect(),
  );
  const stage = { width, height, size: piles[0].width };
  const result = table.querySelector(".result");
  const above = result ? stageAbove(result.getBoundingClientRect(), y, stage) : stage;
  const frame = table.getBoundingClientRect();
  const show = html("div", {
    id: "celebration",
    class: isGrand ? "grand" : "",
    "aria-hidden": "true",
  });
  show.style.cssText = `--w:${stage.size}px;left:${table.offsetLeft + x - frame.x}px;top:${y - frame.y}px;width:${width}px;height:${height}px`;
  table.after(show);

  const formation = FORMATIONS[document.documentElement.dataset.celebration ?? ""];
  const print = formation ? undefined : trailsOn(show, stage, isGrand);
  show.classList.toggle("formation", !print);
  const pause = formation ? 0.04 : isGrand ? 0.35 : 0.7;
  let cards = Array.from({ length: 4 * KING }, (_, i) => {
    const pile = piles[i % 4];
    /** @type {Pose} */
    const home = [pile.x - x + pile.width / 2, pile.y - y + pile.height / 2];
    const start = i * pause;
    const way = formation
      ? join(above, home, (seconds) => formation(above, i, start + seconds))
      : leap(i % 3 === 1 ? stage : above, home);
    const name = cardOf(KING - (i >> 2), SUITS[i % 4]);
    return {
      name,
      start,
      way,
      printed: 0,
      element: html("i", { class: "card" }, cardPicture(name)),
    };
  });

  /** @param {number} time */
  function draw(time) {
    cards = cards.filter((card) => {
      const { element, way } = card;
      const seconds = time - card.start;
      // A card waits on its foundation from when the one above it leaves.
      if (seconds < -4 * pause) return true;
      for (
        let at;
        print && card.printed < seconds && (at = way(card.printed));
        card.printed += TRAIL_STEP
      )
        print(card.name, at);
      const pose = way(Math.max(0, seconds));
      if (!pose) return element.remove();
      const [left, top, turn = 0, scale = 1] = pose;
      element.style.transform = `translate(${left}px,${top}px) rotate(${turn}rad) scale(${scale})`;
      if (!element.isConnected) show.insertBefore(element, show.querySelector(".card"));
      return true;
    });
  }

  if (isGrand) showerStars(show, stage);
  if (prefersStillness()) draw(STILL_AT);
  else {
    let [time, last] = [-AFTER_THE_FINISH, performance.now()];
    show.animate({ opacity: [0, 0, 1] }, AFTER_THE_FINISH * 1000);
    requestAnimationFrame(function step(now) {
      time += Math.min((now - last) / 1000, LONGEST_FRAME);
      last = now;
      if (time > 0) draw(time);
      if (show.isConnected && cards.length) requestAnimationFrame(step);
    });
  }
  return show;
}

/**
 * Where the result card is as wide as the felt, the cards play over it and bounce on its top edge.
 * @param {DOMRect} result
 * @param {number} top of the stage
 * @param {Stage} stage
 */
function stageAbove(result, top, stage) {
  const height = result.top - top;
  const isInTheWay = result.width > 0.75 * stage.width;
  return isInTheWay && height > 2.2 * stage.size ? { ...stage, height } : stage;
}

/**
 * @param {HTMLElement} show
 * @param {Stage} stage
 */
function showerStars(show, { width, height, size }) {
  for (let i = 0; i < 30; i++) {
    const star = show.appendChild(html("i", { class: "star met" }));
    star.style.cssText = `left:${((i * 0.618) % 1) * width}px;font-size:${(size + 60) * (0.14 + (i % 4) * 0.06)}px`;
    const fall = {
      translate: ["0 -1em", `0 ${height}px`],
      rotate: ["0turn", `${i % 2 ? 1 : -1}turn`],
    };
    const timing = {
      duration: 6000 - (i % 4) * 800,
      iterationStart: i / 30,
      iterations: 5 - i / 30,
    };
    const animation = star.animate(fall, { ...timing, fill: "forwards" });
    if (prefersStillness()) animation.pause();
  }
}
