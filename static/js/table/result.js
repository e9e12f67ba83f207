// What covers the table: the result card and the Resume button. The script shows its own while
// the server's are on their way.

import { prefersStillness } from "../board/motion.js";
import { one, setTexts, within } from "../lib/dom.js";
import { againstPar, clockFace, starRow } from "../lib/format.js";
import { message } from "../lib/words.js";
import { canUndo } from "../model/layout.js";
import { ENDINGS, fullStop } from "../model/speech.js";
import { starsOf } from "../records/figures.js";
import { showCountdowns } from "../widgets/calendar-day.js";
import { tablePart } from "./page.js";
import { showProgress } from "./progress.js";

/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

/** earlier-win.js looks after the other kind. */
const OWN_RESULT = ".result:not(.earlier)";
const STRAY_TAP_MS = 400;
const WAIT_FOR_RESULT_MS = 1200;
const UNTOUCHABLE = { pointerEvents: ["none", "none"] };

/** @param {Page} page */
export function bindResult({ table, board, session, clock, slot, notices }) {
  /** The result card or the Resume button, while one covers the table. @type {HTMLElement | null} */
  let cover = null;
  /** The game ended before this page took it up, or its end has been shown. */
  let isOldEnding = false;
  let isOverdue = false;
  let timer = 0;

  function showCover() {
    const { paused, ending } = session.layout();
    board.element.toggleAttribute("data-paused", paused);
    if (!paused) table.querySelector(".cover")?.remove();
    else if (!table.querySelector(".cover")) table.append(tablePart(".cover"));
    if (!ending) {
      table.querySelector(OWN_RESULT)?.remove();
      clearTimeout(timer);
      [isOldEnding, isOverdue, timer] = [false, false, 0];
    } else if (!table.querySelector(OWN_RESULT)) {
      if (isOverdue || session.isConnectionDown()) showEarlyResult();
      else timer ||= setTimeout(() => ((isOverdue = true), showCover()), WAIT_FOR_RESULT_MS);
    }
    const earlier = cover;
    cover = table.querySelector(`${OWN_RESULT}, #resume`);
    if (cover !== earlier) onNewCover(earlier !== null);
  }

  function showEarlyResult() {
    const layout = session.layout();
    session.leave(false);
    table.append(tablePart("#early-result"));
    setTexts({
      "early-heading": ENDINGS[layout.ending],
      "early-time": clockFace(Math.min(clock.elapsedMs(), clock.limitMs || Infinity)),
      "early-moves": `${layout.moves}`,
    });
    one("#early-undo").hidden = !canUndo(layout);
    showStars("early", slot.record());
    if (!isOldEnding) notices.announce(fullStop(ENDINGS[layout.ending]));
  }

  /** @param {boolean} wasCovered */
  function onNewCover(wasCovered) {
    const isBusyElsewhere = document.querySelector("dialog[open], :is(input, textarea):focus");
    if (cover && !isBusyElsewhere) cover.focus({ preventScroll: true });
    else if (wasCovered && !cover && document.activeElement === document.body) board.input?.focus();
    if (!cover?.matches(".result")) return;
    const [place, record] = [cover.querySelector(".progress"), slot.record()];
    if (place instanceof HTMLElement && record && record.result !== "playing")
      showProgress(place, record);
    showCountdowns();
    table.dispatchEvent(new Event("result-shown"));
    // A tap may be on its way that was meant for the last move, or for the card before this one.
    if (!isOldEnding || wasCovered) cover.animate(UNTOUCHABLE, STRAY_TAP_MS);
    if (isOldEnding) return;
    isOldEnding = true;
    if (session.layout().ending === "won" && !prefersStillness()) void celebrate();
  }

  async function celebrate() {
    const record = slot.record();
    const stars = record?.par ? [starRow(starsOf(record))] : [];
    board.mark("celebrating", [table]);
    await board.celebrate([ENDINGS.won, ...stars, message("Tap to go on")]);
    board.mark("celebrating", []);
    cover?.animate(UNTOUCHABLE, STRAY_TAP_MS);
  }

  session.on("load", (isSaved) => {
    table.querySelector(".result")?.remove();
    isOldEnding = isSaved;
    if (!isSaved && session.unsentMoves()) {
      notices.announce(message("The same cards are dealt again."));
      queueMicrotask(board.deal);
    }
  });
  session.on("show", showCover);
  session.on("connection", showCover);
  session.on("answer", ({ actions }) => actions.includes("restart") && board.deal());

  // The result card folds away, to show the table that the game ended on.
  table.addEventListener("click", (event) => {
    const result = within(event, ".peek") && within(event, "#result");
    if (result) result.toggleAttribute("data-ui-folded");
  });
}

/**
 * @param {string} card how the ids of its parts begin
 * @param {GameRecord | null} record
 */
export function showStars(card, record) {
  const stars = record ? starsOf(record) : 0;
  const [row, par] = [one(`#${card}-stars`), one(`#${card}-par`)];
  if (!stars || !record?.par) {
    row.remove();
    par.closest("p")?.remove();
    return;
  }
  row.textContent = starRow(stars);
  row.ariaLabel = message("%(count)s of 3 stars", { count: stars });
  par.textContent = againstPar(record.moves - record.par);
}
