// The way from the table to a review, and what the browser keeps for one.

import { html } from "../lib/dom.js";
import { keepForReview } from "../records/reviewable.js";
import { cardsOf, noteStudied, wasStudied } from "../records/studied.js";

/** @import { Page } from "./page.js" */

/**
 * Some buttons lead to another page once the table has marked or ended the game.
 * @param {Page} page
 */
export function bindReviewLink({ root, form, table, session, deal }) {
  const cards = cardsOf(root.dataset.slot);
  let told = "";

  form.addEventListener(
    "submit",
    async (event) => {
      const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
      const address = button?.getAttribute("formaction") ?? button?.dataset.leadsTo;
      if (!button || !address) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const action = button.value;
      const { study } = await session.ask(action);
      if (study) {
        if (cards) noteStudied([cards]);
        const subject = action.endsWith("solution") ? "solution" : "review";
        post(address, { game: sealedGame(table), subject });
      } else if (action === "give-up" && session.layout().ending) {
        // Giving up shows before the server has heard of it.
        if (!session.isConnectionDown()) await session.ask("look");
        deal(address);
      }
    },
    { capture: true },
  );

  session.on("answer", ({ record }) => {
    if (record) keepForReview(record, sealedGame(table));
    const { id = "", ms, status, assisted } = table.dataset;
    if (told === id || !ms || status !== "playing" || assisted !== undefined) return;
    told = id;
    if (wasStudied(cards ?? id)) session.send("studied");
  });
}

/** @param {HTMLElement} table */
export const sealedGame = (table) =>
  table.querySelector("[name=game]")?.getAttribute("value") ?? "";

/**
 * @param {string} action
 * @param {Record<string, string>} fields
 */
function post(action, fields) {
  const inputs = Object.entries(fields).map(([name, value]) => html("input", { name, value }));
  const form = html("form", { method: "post", action, hidden: "" }, ...inputs);
  document.body.append(form);
  /** @type {HTMLFormElement} */ (form).submit();
}
