// A daily that was won, where this browser has only its record: it came from another device or from
// a file, or the saved game has been cleared out.

import { fetchOurs } from "../lib/answers.js";
import { byId, one, within } from "../lib/dom.js";
import { message } from "../lib/words.js";
import { gamesToReview, keepForReview } from "../records/reviewable.js";
import { allRecords, onAnyChange } from "../records/store.js";

/** @import { Data } from "../model/game.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

/**
 * The latest win of a page's daily, with that page's options.
 * @param {Data} page the `data-` attributes of #play
 */
export const earlierWin = ({ day, draw, chosenPasses, rules, scoring, challenge }) =>
  allRecords().findLast(
    (record) =>
      record.kind === "daily" &&
      record.result === "won" &&
      [
        record.day,
        record.draw,
        record.passes,
        record.rules,
        record.scoring,
        record.challenge,
      ].join() === [day, draw, chosenPasses, rules, scoring, challenge].join(),
  );

/**
 * @param {Page} page
 * @param {() => void} onChange
 * @returns {() => GameRecord | undefined} the win whose result should cover the table
 */
export function watchEarlierWin({ form, table, board, session, slot, notices }, onChange) {
  /** @type {GameRecord | undefined} */
  let win;
  let isPlayedAgain = form.dataset.kind !== "daily";
  let timer = 0;

  const isUntouched = () => !session.layout().begun && !session.layout().ending;

  function lookForWin() {
    timer = 0;
    // A saved game that is not over is a second try, even before its first move.
    const isFree = !isPlayedAgain && isUntouched() && (slot.read()?.over ?? true);
    const before = win;
    win = isFree ? earlierWin(form.dataset) : undefined;
    byId("rank").toggleAttribute("data-earlier-win", Boolean(win));
    if (win || before) onChange();
  }

  function playAgain() {
    isPlayedAgain = true;
    if (win) lookForWin();
  }

  /**
   * The account has the moves of a game that was played elsewhere.
   * @param {GameRecord} game
   * @param {string | null} page
   */
  async function review(game, page) {
    const query = `?game=${game.id}`;
    try {
      if (!gamesToReview().has(game.id)) {
        const answer = await fetchOurs(one("#result").dataset.storedWin + query);
        if (answer.ok) keepForReview(game, await answer.text());
      }
      location.assign(page + query);
    } catch {
      notices.remark(message("Needs a connection."));
    }
  }

  // A key or a button of the toolbar means the table too.
  session.on("play", playAgain);
  session.on("answer", ({ actions }) => actions.some((action) => action !== "look") && playAgain());
  table.addEventListener("click", (event) => {
    const reviews = within(event, ".earlier [formaction]");
    if (reviews && win) void review(win, reviews.getAttribute("formaction"));
    if (!within(event, ".earlier [value=restart]")) return;
    playAgain();
    notices.announce(message("The same cards are dealt again."));
    board.deal();
  });
  // A sync reports each of its records.
  const lookSoon = () => void (timer ||= setTimeout(lookForWin));
  onAnyChange(lookSoon);
  session.on("load", lookSoon);
  return () => (isUntouched() ? win : undefined);
}
