// How the coach did with the same cards. It is asked for once a win is in sight, so that the result
// card can open with it.

import { fetchOurs } from "../lib/answers.js";
import { canGoOn, COLUMNS } from "../model/layout.js";
import { sealedGame } from "./review-link.js";

/** @import { Page } from "./page.js" */
/** @typedef {import("../records/news.js").CoachsGame & { words: string }} CoachResult */

/**
 * @param {Page} page
 * @param {string} url
 * @param {() => void} onKnown
 * @returns {() => CoachResult | undefined} for the game on show
 */
export function watchCoachResult({ form, table, session }, url, onKnown) {
  /** By the game's id. @type {Map<string | undefined, CoachResult>} */
  const known = new Map();
  let asked = "";

  session.on("answer", async () => {
    const [{ id }, layout] = [session.data(), session.layout()];
    const isOver = Boolean(layout.ending);
    const isInSight = COLUMNS.every((pile) => !layout.hidden[pile]);
    // A ranked game gets no answer until its stock has been seen.
    const question = [id, isOver, canGoOn(layout), !layout.piles.stock.length].join();
    const isDue = layout.begun && (isOver || isInSight) && form.dataset.kind !== "practice";
    if (!isDue || (isOver && session.isAhead()) || known.has(id) || asked === question) return;
    asked = question;
    try {
      const body = new URLSearchParams({ game: sealedGame(table) });
      const answer = await fetchOurs(url, { method: "POST", body });
      const [moves, score] = ["Moves", "Dollars"].map((name) =>
        answer.headers.get(`Coach-${name}`),
      );
      const words = await answer.text();
      if (moves) known.set(id, { moves: +moves, score: score ? +score : undefined, words });
    } catch {
      asked = "";
    }
    onKnown();
  });
  return () => known.get(session.data().id);
}
