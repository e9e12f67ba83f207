// The player's own part of the page: today's marks, the rating and the weakest themes.

import { all, byId, setAttribute, setTexts } from "../lib/dom.js";
import { message, number, plural } from "../lib/words.js";
import { GUEST, noteOf, notesOf } from "../records/puzzle-notes.js";
import { standing } from "../records/puzzle-rating.js";
import { puzzleOwner } from "../widgets/puzzle-account.js";

export function showProgress() {
  const owner = puzzleOwner();
  const notes = notesOf(owner);
  const { rating, tries, weakest } = standing(notes);
  all("#five a").forEach((link, index) => {
    const note = noteOf(owner, link.dataset.code ?? "");
    const mark = note ? (note.right ? "solved" : "missed") : "not tried";
    setAttribute(link, "data-mark", mark);
    const places = { number: index + 1 };
    const labels = {
      solved: message("Today’s puzzle %(number)s: solved", places),
      missed: message("Today’s puzzle %(number)s: missed", places),
      "not tried": message("Today’s puzzle %(number)s: not tried", places),
    };
    setAttribute(link, "aria-label", labels[mark]);
  });
  const before = standing(notes.filter(({ code }) => code !== byId("puzzle").dataset.code)).rating;
  const isLatest =
    notes.at(-1)?.code === byId("puzzle").dataset.code && "answered" in byId("puzzle").dataset;
  const kept = notes.filter(({ due }) => due).length;
  setTexts({
    rating: tries ? ratingLabel(rating, isLatest ? rating - before : 0) : "",
    kept: kept
      ? plural(
          "%(count)s mistake from your reviews will come back here.",
          "%(count)s mistakes from your reviews will come back here.",
          kept,
        )
      : "",
  });
  byId("warm-up").hidden = tries > 0;
  for (const link of all("#themes a")) {
    link.toggleAttribute("data-weak", weakest.includes(link.dataset.theme ?? ""));
  }
  const guests = owner === GUEST ? 0 : notesOf(GUEST).length;
  byId("guest-puzzles").hidden = !guests;
  setTexts({
    "guest-count": plural(
      "This browser holds %(count)s puzzle from outside your account.",
      "This browser holds %(count)s puzzles from outside your account.",
      guests,
    ),
  });
}

/** @type {(rating: number, change: number) => string} */
function ratingLabel(rating, change) {
  // Like a year, a rating is written without grouping.
  const places = { rating: `${rating}`, change: `${change > 0 ? "+" : ""}${number(change)}` };
  return change
    ? // Translators: a noun: the player's strength at puzzles. `change` is such as +12.
      message("Rating %(rating)s (%(change)s)", places)
    : message("Rating %(rating)s", places);
}
