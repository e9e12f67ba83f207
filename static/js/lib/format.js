// Figures and dates, spelled as the server spells them.

import { inContext, joined, locale, message, number, plural } from "./words.js";

/** @param {number} amount */
export const dollars = (amount) =>
  amount < 0 ? message("−$%(amount)s", { amount: -amount }) : message("$%(amount)s", { amount });

/** @type {(game: {scoring: string}, amount: number) => string} */
export const score = (game, amount) =>
  game.scoring === "vegas" ? dollars(amount) : number(amount);

/**
 * Only all is 100%, and only none is 0%.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  if (!whole) return "–";
  const rounded = Math.round((100 * part) / whole);
  const share = Math.min(Math.max(rounded, part ? 1 : 0), part < whole ? 99 : 100);
  return message("%(number)s%%", { number: share });
}

/** @param {number} ms */
export function clockFace(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, ...rest] = [
    Math.floor(seconds / 3600),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
  const face = rest.map((part) => String(part).padStart(2, "0")).join(":");
  return hours ? `${hours}:${face}` : face.replace(/^0/, "");
}

/** @param {number} over moves more than par */
export function againstPar(over) {
  const count = Number(Math.abs(over).toFixed(1));
  if (!count) return message("Exactly par");
  return over < 0
    ? plural("%(count)s under par", "%(count)s under par", count)
    : plural("%(count)s over par", "%(count)s over par", count);
}

/**
 * `a · b · c`. Empty labels are left out.
 * @param {...(string | false | undefined)} labels
 */
export const dotted = (...labels) =>
  joined(labels, (first, second) =>
    inContext("two labels", "%(first)s · %(second)s", { first, second }),
  );

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
const inWords = (day, parts) =>
  new Date(day).toLocaleDateString(locale(), {
    timeZone: "UTC",
    calendar: "gregory",
    numberingSystem: "latn",
    ...parts,
  });

/** @param {string} day */
export const shortDate = (day) => inWords(day, { day: "numeric", month: "short", year: "numeric" });
/** @param {string} month */
export const shortMonth = (month) => inWords(month, { month: "short", year: "numeric" });
/** @param {string} month */
export const longMonth = (month) => inWords(month, { month: "long", year: "numeric" });
/** @param {string} month */
export const monthName = (month) => inWords(month, { month: "long" });
