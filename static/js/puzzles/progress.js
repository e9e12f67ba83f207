// The player's own part of the page: today's marks, the rating and the weakest themes.

import { all, byId, setAttribute, setTexts } from "../lib/dom.js";
import { counted } from "../lib/format.js";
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
    setAttribute(link, "aria-label", `Today’s puzzle ${index + 1}: ${mark}`);
  });
  const before = standing(notes.filter(({ code }) => code !== byId("puzzle").dataset.code)).rating;
  const isLatest =
    notes.at(-1)?.code === byId("puzzle").dataset.code && "answered" in byId("puzzle").dataset;
  const change =
    isLatest && rating !== before
      ? ` (${rating > before ? "+" : "−"}${Math.abs(rating - before)})`
      : "";
  const kept = notes.filter(({ due }) => due).length;
  setTexts({
    rating: tries ? `Rating ${rating}${change}` : "",
    kept: kept ? `${counted(kept, "mistake")} from your reviews will come back here.` : "",
  });
  byId("warm-up").hidden = tries > 0;
  for (const link of all("#themes a")) {
    link.toggleAttribute("data-weak", weakest.includes(link.dataset.theme ?? ""));
  }
  const guests = owner === GUEST ? 0 : notesOf(GUEST).length;
  byId("guest-puzzles").hidden = !guests;
  setTexts({ "guest-count": counted(guests, "puzzle") });
}
