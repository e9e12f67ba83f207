// A deal that was won, where this page has only its record: a daily that came from another device or
// a file, or whose saved game has been cleared out, or the deal that a friend's reply is about.

import { fetchOurs } from "../lib/answers.js";
import { byId, one, within } from "../lib/dom.js";
import { message } from "../lib/words.js";
import { markOf } from "../model/challenge.js";
import { starsOf } from "../records/figures.js";
import { gamesToReview, keepForReview } from "../records/reviewable.js";
import { allRecords, onAnyChange } from "../records/store.js";

/** @import { Received } from "../model/challenge.js" */
/** @import { Data } from "../model/game.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

/** @param {GameRecord} record */
export const resultOf = (record) => ({
  moves: record.moves,
  seconds: Math.floor(record.ms / 1000),
  stars: starsOf(record),
  assisted: record.assisted,
});

/**
 * The latest win with the page's options: of its daily, or else the one that a friend replies to.
 * @param {Data} page the `data-` attributes of #play
 * @param {Pick<Received, "answers"> | null} theirs
 */
export const earlierWin = ({ day, draw, chosenPasses, rules, scoring, challenge }, theirs) =>
  day || theirs?.answers
    ? allRecords().findLast(
        (record) =>
          record.result === "won" &&
          (day
            ? record.kind === "daily" && record.day === day
            : markOf(resultOf(record)) === theirs?.answers) &&
          [record.draw, record.passes, record.rules, record.scoring, record.challenge].join() ===
            [draw, chosenPasses, rules, scoring, challenge].join(),
      )
    : undefined;

/**
 * @param {Page} page
 * @param {Received | null} theirs
 * @param {() => void} onChange
 * @returns {() => GameRecord | undefined} the win whose result should cover the table
 */
export function watchEarlierWin({ form, table, board, session, slot, notices }, theirs, onChange) {
  /** @type {GameRecord | undefined} */
  let win;
  let isPlayedAgain = false;
  let timer = 0;

  const isUntouched = () => !session.layout().begun && !session.layout().ending;

  function lookForWin() {
    timer = 0;
    // A saved game that is not over is a second try, even before its first move.
    const isFree = !isPlayedAgain && isUntouched() && (slot.read()?.over ?? true);
    const before = win;
    win = isFree ? earlierWin(form.dataset, theirs) : undefined;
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
