// A win: the four suits wheel round the whole screen, until the player taps or presses a key.

import { html } from "../lib/dom.js";
import { cardOf, KING, SUITS } from "../model/cards.js";
import { cardPicture } from "./paint.js";

const AFTER_THE_FINISH_MS = 900;
const STRAY_TAP_MS = 400;
// From the inside out, in alternating colours.
const RINGS = ["H", "S", "D", "C"];

/**
 * @param {HTMLElement} board
 * @param {string[]} words to stand in the middle
 * @returns {Promise<void>} when it has been dismissed
 */
export function celebrate(board, [heading, ...rest]) {
  const middle = html(
    "div",
    { class: "cheer" },
    html("b", {}, heading),
    ...rest.map((text) => html("span", {}, text)),
  );
  const show = html("div", { id: "celebration", "aria-hidden": "true" }, middle);
  const reach = Math.hypot(innerWidth, innerHeight) / 2;
  const inner = Math.min(Math.max(0.3 * reach, 135), 0.42 * Math.min(innerWidth, innerHeight));
  const timing = { delay: AFTER_THE_FINISH_MS, fill: /** @type {const} */ ("backwards") };
  RINGS.forEach((suit, ring) => {
    const radius = inner * ((0.95 * reach) / inner) ** (ring / 3.3);
    const wheel = html("div", { class: "wheel" });
    wheel.style.setProperty("--w", `${radius * 0.3}px`);
    const from =
      board.querySelector(`[data-pile=F${suit}]`)?.getBoundingClientRect() ?? new DOMRect();
    const start = `translate(${from.x + from.width / 2 - innerWidth / 2}px, ${from.y + from.height / 2 - innerHeight / 2}px) rotate(0turn) translateY(0) scale(0.3)`;
    for (let rank = 1; rank <= KING; rank++) {
      const card = html("i", { class: "card" }, cardPicture(cardOf(rank, suit)));
      card.style.transform = `translate(0, 0) rotate(${rank / KING}turn) translateY(${-radius}px) scale(1)`;
      const delay = timing.delay + (KING - rank) * 45 + SUITS.indexOf(suit) * 90;
      wheel.append(card);
      card.animate(
        { transform: [start, card.style.transform], opacity: [0, 1, 1, 1] },
        { ...timing, delay, duration: 1100, easing: "ease-out" },
      );
    }
    const turn = { rotate: ["0turn", `${ring % 2 ? -1 : 1}turn`] };
    wheel.animate(turn, {
      delay: timing.delay,
      duration: 30_000 + ring * 12_000,
      iterations: Infinity,
    });
    show.prepend(wheel);
  });
  document.body.append(show);
  show.animate({ opacity: [0, 1] }, { ...timing, duration: 400 });

  return new Promise((resolve) => {
    const listening = new AbortController();
    const began = performance.now();
    const dismiss = (/** @type {Event} */ event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      // The tap or the key that won the game may have a twin on its way.
      if (
        performance.now() - began < STRAY_TAP_MS ||
        (event instanceof KeyboardEvent && event.repeat)
      )
        return;
      listening.abort();
      show.remove();
      resolve();
    };
    const { signal } = listening;
    show.addEventListener("click", dismiss, { signal });
    addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || dismiss(event), {
      capture: true,
      signal,
    });
    // A screen reader presses the result's buttons without touching the show.
    addEventListener(
      "click",
      (event) =>
        show.contains(/** @type {Node} */ (event.target)) ||
        (listening.abort(), show.remove(), resolve()),
      { capture: true, signal },
    );
  });
}
