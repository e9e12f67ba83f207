// Which puzzle comes next: today's five, then kept mistakes that are due, then any near the rating.
// A theme begins with its drill: the player's own missed positions.

import { all, byId } from "../lib/dom.js";
import { drillOf } from "../records/drill.js";
import { noteOf, notesOf } from "../records/puzzle-notes.js";
import { standing } from "../records/puzzle-rating.js";
import { reviewedGames } from "../records/reviewed-games.js";
import { allRecords } from "../records/store.js";
import { puzzleOwner } from "../widgets/puzzle-account.js";

const EASY_AT_FIRST = 3;

/**
 * @param {string} theme stay within it, if it is not empty
 * @returns {Promise<string>} an address; empty if every puzzle has been tried
 */
export async function nextPuzzle(theme) {
  const { nearUrl, keptUrl, insightsUrl, puzzlesUrl } = byId("puzzles").dataset;
  const notes = notesOf(puzzleOwner());
  const { rating, tries } = standing(notes);
  const shown = byId("puzzle").dataset;
  const isNew = (/** @type {string} */ code) => !noteOf(puzzleOwner(), code);
  if (theme === "easy" && tries >= EASY_AT_FIRST) theme = "";
  const staying = { ...(theme && { theme }), draw: shown.draw ?? "" };
  if (!theme) {
    const todays = all("#five a").find(({ dataset }) => isNew(dataset.code ?? ""));
    if (todays) return todays.getAttribute("href") ?? "";
    const due = notes.find(
      (note) => note.due && note.due <= Date.now() && note.code !== shown.code,
    );
    if (due) return `${keptUrl}?${new URLSearchParams({ cards: due.cards, ...staying })}`;
  }
  const own = theme && ownPosition(theme, shown);
  if (own) return `${keptUrl}?${new URLSearchParams({ cards: own, ...staying })}`;
  for (let page = 1; ; page++) {
    const response = await fetch(
      `${nearUrl}?level=${rating}&page=${page}&${new URLSearchParams(staying)}`,
    );
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    /** @type {{ codes: string[] }} */
    const { codes } = await response.json();
    const fresh = codes.filter(isNew);
    const code = fresh[Math.floor(Math.random() * fresh.length)];
    if (code) return `${puzzlesUrl}/${code}?${new URLSearchParams(staying)}`;
    // A drill that has no puzzles to go on with ends where it began.
    if (!codes.length) return (theme && shown.cards && insightsUrl) || "";
  }
}

/** @type {(habit: string, shown: DOMStringMap) => string | undefined} not the one on show */
function ownPosition(habit, { draw, cards }) {
  const [records, wanted] = [allRecords(), { habit, draw: Number(draw) }];
  const { today } = drillOf(puzzleOwner(), wanted, reviewedGames(records), records);
  return today.find((each) => each !== cards);
}
