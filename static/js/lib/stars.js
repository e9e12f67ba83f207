// A count of stars, drawn for a page and written for a shared text.

import { html } from "./dom.js";
import { plural } from "./words.js";

/** @param {number} stars */
export const starsInWords = (stars) => plural("%(count)s star", "%(count)s stars", stars);

/**
 * Only those that were earned are shown.
 * @param {number} stars
 */
export const starIcons = (stars) =>
  Array.from({ length: stars }, () => html("i", { class: "star met" }));

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars);
