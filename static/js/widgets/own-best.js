// A guest's own best for the leaderboard on show, from the records in this browser.

import { number } from "../lib/format.js";
import { allRecords } from "../records/store.js";

export function showOwnBest() {
  const line = document.querySelector("[data-own-best]");
  if (line instanceof HTMLElement) line.textContent = ownBest(line.dataset);
}

/** @param {DOMStringMap} leaderboard */
function ownBest({ ownBest: measure, day, draw, rules }) {
  const wins = allRecords().filter((record) => record.result === "won" && !record.assisted);
  if (measure === "wins") {
    return wins.length ? `Your wins in this browser: ${number(wins.length)}.` : "";
  }
  // In draw 1 both rule books play the same daily variant.
  const anyRules = measure === "moves" && draw === "1";
  const alike = wins.filter(
    (win) => String(win.draw) === draw && (anyRules || win.rules === rules),
  );
  if (measure === "moves") {
    const moves = alike
      .filter((win) => win.kind === "daily" && win.day === day)
      .map((win) => win.moves);
    return moves.length ? `Your best in this browser: ${Math.min(...moves)} moves.` : "";
  }
  const best = alike.reduce(
    (most, win) => Math.max(most, win.scoring === "points" ? win.score : -1),
    -1,
  );
  return best < 0 ? "" : `Your best in this browser: ${number(best)} points.`;
}
