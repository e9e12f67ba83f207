// The result of a daily that was won, where this browser has only its record: it came from another
// device or from a file, or the saved game has been cleared out.

import { byId, one, setTexts, within } from "../lib/dom.js";
import { clockFace, score } from "../lib/format.js";
import { message } from "../lib/words.js";
import { allRecords, onAnyChange } from "../records/store.js";
import { showCountdowns } from "../widgets/calendar-day.js";
import { tablePart } from "./page.js";
import { showProgress } from "./progress.js";
import { showStars } from "./result.js";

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

/** @param {Page} page */
export function bindEarlierWin({ form, table, board, session, slot, notices }) {
  if (form.dataset.kind !== "daily") return;
  /** @type {GameRecord | undefined} */
  let win;
  let isPlayedAgain = false;
  let timer = 0;

  const isUntouched = () => !session.layout().begun && !session.layout().ending;

  function lookForWin() {
    timer = 0;
    // A saved game that is not over is a second try, even before its first move.
    const isFree = !isPlayedAgain && isUntouched() && (slot.read()?.over ?? true);
    const found = isFree ? earlierWin(form.dataset) : undefined;
    if (JSON.stringify(found) !== JSON.stringify(win)) table.querySelector(".earlier")?.remove();
    win = found;
    showCard();
  }

  function showCard() {
    const card = table.querySelector(".earlier");
    byId("rank").toggleAttribute("data-earlier-win", Boolean(win) && isUntouched());
    if (!win || !isUntouched()) return card?.remove();
    if (card) return;
    const made = table.appendChild(tablePart(".earlier"));
    setTexts({
      "earlier-time": clockFace(win.ms),
      "earlier-moves": `${win.moves}`,
      "earlier-score": score(win, win.score),
    });
    showStars("earlier", win);
    if (!win.assisted) one("#earlier-assisted").remove();
    showProgress(one(".progress", made), win);
    showCountdowns();
    notices.makeWay();
    if (!document.querySelector("dialog[open], :is(input, textarea):focus"))
      made.focus({ preventScroll: true });
  }

  function playAgain() {
    isPlayedAgain = true;
    if (!win) return;
    lookForWin();
    notices.makeWay();
  }

  // A key or a button of the toolbar means the table too.
  session.on("play", playAgain);
  session.on("answer", ({ actions }) => actions.some((action) => action !== "look") && playAgain());
  table.addEventListener("click", (event) => {
    if (!within(event, ".earlier [value=restart]")) return;
    playAgain();
    notices.announce(message("The same cards are dealt again."));
    board.input?.focus();
    board.deal();
  });
  // A sync reports each of its records.
  const lookSoon = () => void (timer ||= setTimeout(lookForWin));
  onAnyChange(lookSoon);
  session.on("load", lookSoon);
  // An answer replaces all of the table, the card too.
  session.on("show", () => win && showCard());
}
