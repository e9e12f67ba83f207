// The coach at the table: its box and marks, and the way from the table to a review.

import { all, html, within } from "../lib/dom.js";
import { partsOf } from "../model/layout.js";
import { keepForReview } from "../records/reviewable.js";
import { noteStudied, wasStudied } from "../records/studied.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindCoach(page) {
  bindBox(page);
  bindMarks(page);
  bindLeaving(page);
}

/**
 * A box that was closed stays closed while it is about the same thing, unless help is asked for.
 * @param {Page} page
 */
function bindBox({ table, board, session }) {
  const box = () => table.querySelector("#advice");
  /** @type {string | null | undefined} */
  let closedTopic;

  function close() {
    if (box()?.contains(document.activeElement)) board.input?.focus();
    closedTopic = box()?.getAttribute("data-topic");
    board.mark("closed", [box()]);
    board.mark("odds", []);
  }

  table.addEventListener("click", (event) => within(event, "#advice .close") && close());
  addEventListener("keydown", (event) => event.key === "Escape" && close());
  session.on("answer", ({ actions }) => {
    const wasAsked = actions.some((action) => /^(ask:|hint|odds|check)/.test(action));
    if (wasAsked || box()?.getAttribute("data-topic") !== closedTopic) closedTopic = undefined;
    board.mark("closed", closedTopic ? [box()] : []);
  });
}

/**
 * The hinted move, or the chosen one of the odds, with each chance on its card.
 * @param {Page} page
 */
function bindMarks({ table, board, session }) {
  const choices = () => all("#advice [data-move]", table);
  let answered = session.layout();

  /** @param {string | undefined} move */
  function point(move) {
    const [card, pile] = move?.includes("-") ? partsOf(move) : [null, "stock"];
    board.mark("hinted", [board.card(card)]);
    const isInStock = card && !board.card(card);
    board.mark(
      "hinted-pile",
      move ? [board.pile(pile), isInStock ? board.pile("stock") : null] : [],
    );
  }

  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const choice of choices()) choice.ariaPressed = `${choice === chosen}`;
    table.querySelector("#choice-words")?.replaceChildren(chosen.title);
    point(chosen.dataset.move);
  }

  function showOdds() {
    /** @type {Set<HTMLElement>} */
    const badged = new Set();
    for (const { dataset } of choices()) {
      const card = board.card(dataset.move?.slice(0, 2));
      const isBuried = card?.closest(".waste") && card.nextElementSibling;
      const holder = card && !isBuried ? card : board.pile("stock");
      if (!badged.has(holder)) holder.dataset.uiChance = dataset.chance;
      badged.add(holder);
    }
    board.mark("odds", [...badged]);
    if (badged.size) choose(choices()[0]);
  }

  table.addEventListener("click", (event) => {
    const choice = within(event, "#advice [data-move]");
    if (choice) choose(choice);
  });
  session.on("show", (layout) => {
    point(
      layout.hint ??
        (layout.depth === Number(table.dataset.depth) ? table.dataset.carriedHint : undefined),
    );
    board.mark("odds", []);
    // What the box says is about the table before this move.
    const isStale = layout.depth !== answered.depth && !session.isSettled();
    if (isStale) board.mark("stale", [table.querySelector("#advice[data-topic=odds]")]);
  });
  session.on("answer", () => {
    answered = session.layout();
    board.mark("stale", []);
    if (answered.depth === Number(table.dataset.depth)) showOdds();
  });
}

/**
 * Some buttons lead to another page once the table has answered, and so has marked or ended the game.
 * @param {Page} page
 */
function bindLeaving({ root, form, table, session }) {
  // A daily's date or a link's cards. Other pages deal the same cards only on a restart.
  const cards = root.dataset.slot?.match(/^[\d-]+|^link-\w+/)?.[0];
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
      const { study, status } = await session.ask(action);
      if (study) {
        if (cards) noteStudied([cards]);
        const subject = action.endsWith("solution") ? "solution" : "review";
        post(address, { game: sealedGame(table), subject });
      } else if (action === "give-up" && status === "lost") location.assign(address);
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
const sealedGame = (table) => table.querySelector("[name=game]")?.getAttribute("value") ?? "";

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
