// Animates any change of a board: measure it, change it, then glide.
// It uses Web Animations, which keep running when a morph moves a card to another parent.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ element: HTMLElement, pile: string, index: number, home: Point, seen: Point }} Spot
 * @typedef {Point & { count: number, box: DOMRect }} Place
 * @typedef {{ spots: Spot[], places: Map<string, Place>, only?: string[] }} Measured
 */

const GLIDE_MS = 220;
const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const FLYING = 100;
const LONGEST_FRAME_MS = 80;
const LONGEST_SHIFT = 30;
/** @type {WeakMap<Element, Animation[]>} */
const flights = new WeakMap();

/** By the setting, which is `data-speed` on the root. @type {Record<string, number>} */
const PACES = { slow: 1.8, quick: 0.55, off: 0 };
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How long a motion takes for this player: 0 if nothing should move.
 * @param {number} ms at the normal speed
 */
export const paced = (ms) =>
  REDUCED_MOTION.matches ? 0 : ms * (PACES[document.documentElement.dataset.speed ?? ""] ?? 1);

export const prefersStillness = () => !paced(1);

/** The card sets off first. A hidden page has no frames, so there is a limit to the wait. */
export function afterThisFrame() {
  return new Promise((wake) => {
    requestAnimationFrame(() => setTimeout(wake));
    setTimeout(wake, LONGEST_FRAME_MS);
  });
}

/**
 * Where each card belongs (`home`) and where it is just now (`seen`).
 * @param {Element} board
 * @param {string[]} [only] the piles whose cards matter; measuring is most of the cost of a move
 * @returns {Measured}
 */
export function measure(board, only) {
  /** @type {Measured} */
  const measured = { spots: [], places: new Map(), only };
  for (const holder of board.querySelectorAll(".pile")) {
    const pile = holder.getAttribute("data-pile") ?? "";
    const count = Number(holder.getAttribute("data-count"));
    const box = holder.getBoundingClientRect();
    const { x, y } = box;
    measured.places.set(pile, { x, y, count, box });
    if (only && !only.includes(pile)) continue;
    const cards = /** @type {NodeListOf<HTMLElement>} */ (holder.querySelectorAll(".card"));
    cards.forEach((element, i) => {
      const home = { x: x + element.offsetLeft, y: y + element.offsetTop };
      // By its middle, since a card that is turning is narrower.
      const now = element.getBoundingClientRect();
      const seen = { x: now.x + (now.width - box.width) / 2, y: now.y };
      measured.spots.push({ element, pile, index: count - cards.length + i, home, seen });
    });
  }
  return measured;
}

/**
 * @param {Element} board
 * @param {Measured} before
 * @param {{ delayOf?: (spot: Spot) => number, startTime?: number }} [timing]
 */
export function glide(board, before, { delayOf = () => 0, startTime } = {}) {
  if (prefersStillness()) return;
  const { spots } = measure(board, before.only);
  // Asking after an animation makes the browser work out styles, so it is done before any starts.
  const flying = spots.map(({ element }) => element).filter(isFlying);
  for (const spot of spots) {
    const { element, pile, index } = spot;
    if (element.style.translate) continue;
    const { card } = element.dataset;
    const sameCard = card && before.spots.find((old) => old.element.dataset.card === card);
    const sameSlot = before.spots.find((old) => old.pile === pile && old.index === index);
    const old = sameCard || sameSlot;
    if (old?.element === element && flying.includes(element) && distance(old.home, spot.home) < 2)
      continue;
    const from = old?.seen ?? arrivalFrom(spot, before);
    if (from) fly(spot, from, { delay: delayOf(spot), startTime }, old?.index);
    if (card && !sameCard && (sameSlot || (from && pile === "waste"))) flip(element, delayOf(spot));
  }
}

/**
 * Deal the columns out of the stock, row by row.
 * @param {Element} board
 */
export function deal(board) {
  const { spots, places } = measure(board);
  const stock = places.get("stock");
  if (prefersStillness() || !stock) return;
  for (const spot of spots.filter(({ pile }) => Number(pile))) {
    const delay = (spot.index * 5 + Number(spot.pile)) * 11;
    fly(spot, stock, { delay });
    if (spot.element.dataset.card) flip(spot.element, delay + GLIDE_MS / 2);
  }
}

/**
 * @param {Element} element
 * @param {string[]} translate from and to
 * @param {{ ms?: number, delay?: number, easing?: string, startTime?: number }} timing
 */
export function slide(element, translate, { ms = GLIDE_MS, delay = 0, easing = EASE, startTime }) {
  const timing = { duration: paced(ms), delay: paced(delay), easing };
  const animation = element.animate({ translate }, { ...timing, fill: "backwards" });
  if (startTime) animation.startTime = startTime;
  return animation;
}

/** @param {HTMLElement} element */
export function land(element) {
  flights.get(element)?.forEach((animation) => animation.cancel());
  flights.delete(element);
  element.style.zIndex = "";
}

/** @param {(Element | null)[]} elements */
export function shake(elements) {
  const still = { opacity: [1, 0.55, 1] };
  const moving = { transform: [0, -7, 6, -4, 2, 0].map((x) => `translateX(${x}%)`) };
  for (const element of elements) element?.animate(paced(1) ? moving : still, paced(280) || 280);
}

/**
 * Where a card that was not on show comes from, if it has just joined its pile.
 * @param {Spot} spot
 * @param {Measured} before
 */
function arrivalFrom({ pile, index }, { places }) {
  if (index < (places.get(pile)?.count ?? 0)) return undefined;
  return places.get(pile === "stock" || !places.get("stock")?.count ? "waste" : "stock");
}

/**
 * @param {Spot} spot
 * @param {Point} from
 * @param {{ delay: number, startTime?: number }} timing
 * @param {number} [oldIndex] how high it lay in the pile that it leaves
 */
function fly({ element, home, index }, from, timing, oldIndex = 0) {
  if (flights.has(element)) land(element);
  if (distance(from, home) < 2) return;
  const offset = `${from.x - home.x}px ${from.y - home.y}px`;
  const animations = [slide(element, [offset, "0 0"], timing)];
  // A card that only shifts within its pile stays under the cards above it. The stacking order
  // is not animated, which would take the page's own thread in every frame.
  if (distance(from, home) > LONGEST_SHIFT) {
    element.style.zIndex = `${FLYING + index}`;
    animations[0].onfinish = () => land(element);
  }
  const { delay } = timing;
  if (delay)
    animations.push(element.animate({ zIndex: [oldIndex + 1, oldIndex + 1] }, paced(delay)));
  flights.set(element, animations);
}

/**
 * @param {HTMLElement} element
 * @param {number} delay
 */
function flip(element, delay) {
  element.animate(
    { transform: ["scaleX(0.05)", "none"] },
    { duration: paced(160), delay: paced(delay), easing: "ease-out", fill: "backwards" },
  );
}

/** @param {Element} element */
export const isFlying = (element) => flights.get(element)?.[0].playState === "running";

/**
 * @param {Point} a
 * @param {Point} b
 */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
