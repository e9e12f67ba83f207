// A win: the cards leave the foundations, wheel once around the table, and settle again.

import { measure } from "./motion.js";

const AFTER_THE_FINISH_MS = 1100;
const ROUND_MS = 3200;
const STEPS = 28;

/** @param {HTMLElement} board */
export function celebrate(board) {
  const box = board.getBoundingClientRect();
  const cards = measure(board).spots.sort((a, b) => b.index - a.index);
  cards.forEach(({ element, home }, order) => {
    const width = element.offsetWidth;
    const reach = {
      x: Math.min(box.width, box.height * 1.6) / 2 - width * 0.75,
      y: box.height / 2 - width * 0.75,
    };
    const centre = {
      x: box.x + box.width / 2 - width / 2 - home.x,
      y: box.y + box.height / 2 - width * 0.7 - home.y,
    };
    const orbit = Array.from({ length: STEPS }, (_, step) => {
      const turn = (step + 2) / (STEPS + 1);
      const x = centre.x + reach.x * Math.sin(turn * 2 * Math.PI);
      const y = centre.y - reach.y * Math.cos(turn * 2 * Math.PI);
      return `translate(${x}px, ${y}px) rotate(${turn}turn)`;
    });
    const transform = ["translate(0, 0) rotate(0)", ...orbit, "translate(0, 0) rotate(1turn)"];
    element.animate({ transform }, { duration: ROUND_MS, delay: AFTER_THE_FINISH_MS + order * 55 });
  });
}
