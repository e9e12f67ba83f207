// Says which finished games are not counted yet, and why.

import { byId, one, setTexts } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { dueGames } from "../records/due-summaries.js";
import { endedGames, letGo } from "../records/ended-games.js";

/** @param {() => void} onLetGo */
export function bindWaiting(onLetGo) {
  byId("count-now").addEventListener("click", () => {
    for (const { key } of endedGames()) letGo(key);
    one("h1").focus();
    onLetGo();
  });
}

export function drawWaiting() {
  const due = dueGames();
  const undoable = new Set(endedGames().map(({ saved }) => saved.id));
  const toTakeBack = due.filter(({ record }) => undoable.has(record.id)).length;
  const text = wordsFor(due, toTakeBack);
  setTexts({ "waiting-words": text });
  byId("waiting").classList.toggle("note", Boolean(text));
  byId("count-now").hidden = !toTakeBack;
}

/** @type {(due: ReturnType<typeof dueGames>, toTakeBack: number) => string} */
function wordsFor(due, toTakeBack) {
  if (toTakeBack)
    return message("Your last game is not counted yet, since you can still take it back.");
  const held = due.filter(({ obstacle, isRanking }) => isRanking || obstacle.startsWith("may"));
  const ready = due.length - held.length;
  if (ready && navigator.onLine) {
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
  if (!held.length) return "";
  return plural(
    "%(count)s game will be counted once its cards can no longer be played on or ranked.",
    "%(count)s games will be counted once their cards can no longer be played on or ranked.",
    held.length,
  );
}
