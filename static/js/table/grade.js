// How hard the next winnable deal is.

import { cookie, setCookie } from "../lib/cookies.js";
import { COOKIES, KEYS } from "../lib/storage-keys.js";
import { read } from "../lib/storage.js";
import { allRecords } from "../records/store.js";

const EASY_WINS = 3;

/** @returns {string} the one that the player chose; else easy until a few wins, and then medium */
export function usualGrade() {
  const chosen = read(KEYS.choices)?.grade;
  if (["easy", "medium", "hard", "any"].includes(chosen)) return chosen;
  const wins = allRecords().filter(({ result, kind }) => result === "won" && kind !== "practice");
  return wins.length < EASY_WINS ? "easy" : "medium";
}

/** @param {URL} url of a table. One for a winnable deal gets the usual grade, unless it names one */
export function withGrade(url) {
  const asked = new URL(url);
  if (url.pathname.endsWith("/winnable") && !url.searchParams.has("grade"))
    asked.searchParams.set("grade", usualGrade());
  return asked;
}

/** For a link that the browser follows by itself, as into a new tab. */
export function tellServerTheGrade() {
  const grade = usualGrade();
  if (grade !== (cookie(COOKIES.grade) || "easy")) setCookie(COOKIES.grade, grade);
}
