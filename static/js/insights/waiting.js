// Says which finished games are not counted yet, and why.

import { byId, one, setTexts } from "../lib/dom.js";
import { plural } from "../lib/words.js";
import { dueGames, endForGood } from "../records/due-summaries.js";

/** @import { DueGame } from "../records/due-summaries.js" */

/** @param {DueGame} game */
const mayReturn = ({ obstacle }) => obstacle === "may-be-taken-back" || obstacle === "may-go-on";

/** @param {() => void} onEnded */
export function bindWaiting(onEnded) {
  byId("count-now").addEventListener("click", () => {
    endForGood(dueGames().filter(mayReturn));
    one("h1").focus();
    onEnded();
  });
}

export function drawWaiting() {
  const due = dueGames();
  const open = due.filter(mayReturn).length;
  setTexts({
    "waiting-words": wordsFor(due, open),
    "count-now": plural("End it and count it", "End them and count them", open),
  });
  byId("waiting").classList.toggle("note", due.length > 0);
  byId("count-now").hidden = !open;
}

/** @type {(due: DueGame[], open: number) => string} */
function wordsFor(due, open) {
  if (open) {
    return plural(
      "%(count)s game is not counted yet, since you can still go back to it.",
      "%(count)s games are not counted yet, since you can still go back to them.",
      open,
    );
  }
  const ready = due.filter(({ reason }) => reason !== "ranking").length;
  const isCutOff = due.some(({ reason, obstacle }) => reason === "no-answer" || obstacle);
  if (ready && navigator.onLine && !isCutOff) {
    return plural(
      "The coach is going over %(count)s game…",
      "The coach is going over %(count)s games…",
      ready,
    );
  }
  if (ready) {
    return plural(
      "%(count)s game will be counted when there is a connection.",
      "%(count)s games will be counted when there is a connection.",
      ready,
    );
  }
  if (!due.length) return "";
  return plural(
    "%(count)s game will be counted once its cards can no longer be ranked.",
    "%(count)s games will be counted once their cards can no longer be ranked.",
    due.length,
  );
}
