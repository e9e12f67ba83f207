// Makes the felt as high as its longest column needs. review.css reads `--tallest`.

import { all, one } from "../lib/dom.js";

// In card widths: how much of a covered card has to show.
const [FACE_UP, FACE_DOWN] = [0.48, 0.12];

/**
 * It only grows, and the page scrolls with it, so that a button stays under the finger.
 * @param {HTMLElement} review
 */
export function fitFelt(review) {
  const needs = all(".column", review).map(
    (column) =>
      all("[data-card]", column).length * FACE_UP + all(".back", column).length * FACE_DOWN,
  );
  const [felt, had] = [one(".felt", review), Number(review.style.getPropertyValue("--tallest"))];
  const height = felt.offsetHeight;
  review.style.setProperty("--tallest", `${Math.max(had, ...needs)}`);
  if (had) scrollBy(0, felt.offsetHeight - height);
}
