// A guest's own best for the leaderboard on show, from the records in this browser.

import { message, plural } from "../lib/words.js";
import { allRecords } from "../records/store.js";

export function showOwnBest() {
  const line = document.querySelector("[data-own-best]");
  if (line instanceof HTMLElement) line.textContent = ownBest(line.dataset);
}

/** @param {DOMStringMap} leaderboard */
function ownBest({ ownBest: measure, day, draw, rules }) {
  // No leaderboard ranks a game with a chosen limit on passes.
  const wins = allRecords().filter(
    ({ result, assisted, passes }) => result === "won" && !assisted && !passes,
  );
  if (measure === "wins") {
    return wins.length
      ? // Translators: `wins` is a number.
        message("Your wins in this browser: %(wins)s.", { wins: wins.length })
      : "";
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
    return moves.length
      ? plural(
          "Your best in this browser: %(count)s move.",
          "Your best in this browser: %(count)s moves.",
          Math.min(...moves),
        )
      : "";
  }
  const best = alike.reduce(
    (most, win) => Math.max(most, win.scoring === "points" ? win.score : -1),
    -1,
  );
  return best < 0
    ? ""
    : plural(
        "Your best in this browser: %(count)s point.",
        "Your best in this browser: %(count)s points.",
        best,
      );
}
