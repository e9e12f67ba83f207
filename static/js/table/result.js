// What covers the table, and when: the result card and the Resume button.

import { one, within } from "../lib/dom.js";
import { askToKeepIfDue } from "../lib/persistence.js";
import { ignoreStrayPresses } from "../lib/second-taps.js";
import { signedInAccount } from "../lib/signed-in.js";
import { message } from "../lib/words.js";
import { canUndo, cardsHome } from "../model/layout.js";
import { ENDINGS, fullStop } from "../model/speech.js";
import { gamesToReview } from "../records/reviewable.js";
import { showCountdowns } from "../widgets/calendar-day.js";
import { watchCoachResult } from "./coach-result.js";
import { watchEarlierWin } from "./earlier-win.js";
import { tablePart } from "./page.js";
import { createCard } from "./result-card.js";

/** @import { Received } from "../model/challenge.js" */
/** @import { Page } from "./page.js" */
/** @import { Outcome } from "./result-card.js" */

/** For the server's score. After that the card opens without it. */
const WAIT_FOR_SCORE_MS = 1200;

/**
 * @param {Page} page
 * @param {Received | null} theirs
 */
export function bindResult(page, theirs) {
  const { root, form, table, board, session, clock, slot, notices } = page;
  const coachResult = watchCoachResult(page, tablePart(".result").dataset.coach ?? "", show);
  const earlierWin = watchEarlierWin(page, theirs, show);
  const noteAppearance = ignoreStrayPresses(".result");
  /** @type {(ReturnType<typeof createCard> & { key: string, isRanked?: boolean }) | null} */
  let card = null;
  /** The result card or the Resume button, while one covers the table. @type {HTMLElement | null} */
  let cover = null;
  /** How the score adds up, from the server's card. */
  let sums = table.querySelector(".sums table");
  /** The game ended before this page took it up, or its end has been shown. */
  let isOldEnding = false;
  let isOverdue = false;
  let timer = 0;

  /** @returns {Outcome | undefined} */
  function outcomeToShow() {
    const [layout, data, win] = [session.layout(), session.data(), earlierWin()];
    const { ending, moves, undos, depth } = layout;
    const { kind, scoring = "", chosenPasses } = form.dataset;
    const viewer = { theirs, isCalm: "calm" in root.dataset };
    if (win) {
      const review = (win.day && signedInAccount()) || gamesToReview().has(win.id);
      const can = { undo: false, retry: false, replay: false, review };
      return { ...viewer, ending: "won", record: win, figures: win, home: 0, can, isEarlier: true };
    }
    if (!ending) return;
    const isScored = !session.unsentMoves() && data.score !== undefined;
    if (session.isAhead() && !card && !isOverdue && !session.isConnectionDown()) {
      timer ||= setTimeout(() => ((isOverdue = true), show()), WAIT_FOR_SCORE_MS);
      return;
    }
    // That stores the record of what the server has yet to hear.
    if (!isScored) session.leave(false);
    const ms = isScored ? Number(data.ms ?? 0) : clock.elapsedMs();
    const score = isScored ? Number(data.score) : undefined;
    const isRanked = signedInAccount() && !data.unranked && !chosenPasses && kind !== "link";
    return {
      ...viewer,
      ending,
      undos,
      record: slot.record(),
      coach: coachResult(),
      figures: { moves, scoring, score, ms: Math.min(ms, clock.limitMs || ms) },
      home: cardsHome(layout),
      can: {
        undo: canUndo(layout),
        retry: kind === "practice" && ending === "dead-end",
        replay: depth,
      },
      mayRank: Boolean(isRanked) && ending === "won" && kind !== "practice",
    };
  }

  function show() {
    const { paused, ending } = session.layout();
    board.element.toggleAttribute("data-paused", paused);
    if (!paused) table.querySelector(".cover")?.remove();
    else if (!table.querySelector(".cover")) table.append(tablePart(".cover"));
    if (!ending) {
      clearTimeout(timer);
      [isOldEnding, isOverdue, timer] = [false, false, 0];
    }
    // An answer that has no card has taken this one off the table, and the focus with it.
    if (!card?.element.isConnected && cover === card?.element) cover = null;
    const outcome = outcomeToShow();
    if (outcome) showCard(outcome);
    else if (card || ending) {
      table.querySelector(".result")?.remove();
      card = null;
    }
    markCover();
    const earlier = cover;
    cover = card?.element ?? table.querySelector("#resume");
    if (cover === earlier) return;
    const isBusyElsewhere = document.querySelector("dialog[open], :is(input, textarea):focus");
    if (cover && !isBusyElsewhere) cover.focus({ preventScroll: true });
    else if (!cover && document.activeElement === document.body) board.input?.focus();
  }

  /** For the styles, which would restyle the board at every move if they used :has(). */
  function markCover() {
    const kind = card?.element.matches(".earlier") ? "earlier" : "result";
    if (card && !card.element.hasAttribute("data-ui-folded")) form.dataset.cover = kind;
    else delete form.dataset.cover;
  }

  /** @param {Outcome} outcome */
  function showCard(outcome) {
    const { record, ending, isCalm, isEarlier } = outcome;
    const key = [record?.id, record?.stars, ending, isCalm].join();
    const isNew = card?.key !== key;
    if (!card || isNew) card = { ...createCard(outcome), key };
    else card.update(outcome);
    const { element } = card;
    if (!element.isConnected) {
      table.querySelector(".result")?.remove();
      table.append(element);
    }
    if (!isEarlier && !session.isAhead()) showServersParts(card);
    if (!isNew) return;
    noteAppearance();
    showCountdowns();
    table.dispatchEvent(new CustomEvent("result-shown", { detail: card.records }));
    if (record?.result === "won") askToKeepIfDue();
    if (isOldEnding || isEarlier) return;
    isOldEnding = true;
    if (session.isAhead()) notices.announce(fullStop(ENDINGS[ending]));
    if (ending === "won") board.celebrate({ stars: Number(element.dataset.stars) });
  }

  /** @param {NonNullable<typeof card>} shown */
  function showServersParts(shown) {
    if (sums) one(".sums", shown.element).replaceChildren(sums);
    if (shown.isRanked) return;
    shown.isRanked = true;
    const rank = one("#result-rank", shown.element);
    htmx.process(rank);
    rank.dispatchEvent(new Event("refresh"));
  }

  form.addEventListener("htmx:before:swap", (/** @type {any} */ { target, detail }) => {
    if (target === form)
      sums = detail.tasks[0]?.fragment.querySelector(".sums table")?.cloneNode(true);
  });
  session.on("load", (isSaved) => {
    table.querySelector(".result")?.remove();
    [card, isOldEnding] = [null, isSaved];
    if (!isSaved && session.unsentMoves()) {
      notices.announce(message("The same cards are dealt again."));
      queueMicrotask(board.deal);
    }
  });
  session.on("show", show);
  session.on("connection", show);
  session.on("answer", ({ actions }) => actions.includes("restart") && board.deal());
  // A setting may have hidden the clock and the score.
  document.addEventListener("change", () => card && setTimeout(show));

  // The result card folds away, to show the table that the game ended on.
  table.addEventListener("click", (event) => {
    if (!within(event, ".peek") || !card) return;
    const isFolded = card.element.toggleAttribute("data-ui-folded");
    markCover();
    one(isFolded ? ".peek.button" : ".peek.close", card.element).focus();
  });
}
