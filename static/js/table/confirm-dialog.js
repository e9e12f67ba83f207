// A game that is ended can be taken back. Where it cannot, this asks first.

import { byId, setTexts, within } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { canGoOn } from "../model/layout.js";
import { keepBeforeEnding, mayRank } from "../records/ended-games.js";

/** @import { Page } from "./page.js" */

const REVIEW = "ask:leave";
/** By the actions that end a game. @type {Record<string, [question: string, yes: string]>} */
const QUESTIONS = {
  restart: [message("Restart this deal?"), message("Restart")],
  "give-up": [message("Give up this game?"), message("Give up")],
  [REVIEW]: [message("End this game and review it?"), message("Review")],
};

const dialog = () => /** @type {HTMLDialogElement} */ (byId("confirm"));

/**
 * @param {{ question: string, text: string, yes: string, no: string }} words
 * @returns {Promise<boolean>}
 */
export function confirmed({ question, text, yes, no }) {
  setTexts({
    "confirm-heading": question,
    "confirm-text": text,
    "confirm-yes": yes,
    "confirm-no": no,
  });
  dialog().returnValue = "";
  dialog().showModal();
  return new Promise((resolve) => {
    const answered = () => resolve(dialog().returnValue === "yes");
    dialog().addEventListener("close", answered, { once: true });
  });
}

/**
 * Stands before every other listener to the table's buttons.
 * @param {Page} page
 */
export function guardEndings(page) {
  const { form, session } = page;
  let isConfirmed = false;
  let isAsking = false;

  /** @param {SubmitEvent} event */
  async function guard(event) {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    const action = button?.value ?? "";
    if (!button || !(action in QUESTIONS) || isConfirmed || isHarmless(page, action)) return;
    event.preventDefault();
    event.stopPropagation();
    const [question, yes] = QUESTIONS[action];
    isAsking = true;
    isConfirmed = await confirmed({ question, text: cost(page), yes, no: message("Keep playing") });
    // An answer that came meanwhile may have taken the button away, or given it another job.
    if (isConfirmed && button.form && button.value === action) form.requestSubmit(button);
    [isAsking, isConfirmed] = [false, false];
  }

  /**
   * The link to a shuffle spells out its hidden cards.
   * @param {MouseEvent} event
   */
  async function guardSharing(event) {
    const [button, layout] = [within(event, "[data-unranks]"), session.layout()];
    if (!button || isConfirmed || !canGoOn(layout)) return;
    if (!mayRank(layout, session.data(), form.dataset.kind)) return;
    event.stopPropagation();
    button.closest("dialog")?.close();
    isAsking = true;
    isConfirmed = await confirmed({
      question: message("Share this deal now?"),
      text: message("Its link shows every card, so this game will not be ranked."),
      // Translators: a verb, on a short button.
      yes: message("Share"),
      // Translators: a button that keeps the game on the leaderboard.
      no: message("Stay ranked"),
    });
    if (isConfirmed) button.click();
    [isAsking, isConfirmed] = [false, false];
  }

  document.addEventListener("submit", guard, { capture: true });
  document.addEventListener("click", guardSharing, { capture: true });
  // Another tab has played on, so the question is about a game that is no longer on show.
  session.on("load", () => isAsking && dialog().close());
}

/**
 * Whether an action ends nothing, or a game that has now been kept for taking back.
 * @param {Page} page
 * @param {string} action
 */
function isHarmless({ form, session, slot }, action) {
  // This saves the latest move and the clock.
  session.leave(false);
  const layout = session.layout();
  if (!canGoOn(layout)) return true;
  // Only the server can deal unknown cards again, so this is about to be refused.
  if (action === "restart" && !layout.deal && session.isConnectionDown()) return true;
  if (!layout.begun)
    return action === "restart" || !mayRank(layout, session.data(), form.dataset.kind);
  // A review shows the hidden cards.
  return action !== REVIEW && slot.isSaved() && keepBeforeEnding(slot.key);
}

/** @param {Page} page */
function cost({ form, session }) {
  const { begun, moves } = session.layout();
  if (!begun) return message("These cards cannot be ranked for you afterwards.");
  return form.dataset.kind === "practice"
    ? plural(
        "That ends this game for good after %(count)s move.",
        "That ends this game for good after %(count)s moves.",
        moves,
      )
    : plural(
        "That ends this game for good after %(count)s move, and it counts as a loss.",
        "That ends this game for good after %(count)s moves, and it counts as a loss.",
        moves,
      );
}
