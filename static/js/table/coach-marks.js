// The coach's marks on the cards.

import { all, one, within } from "../lib/dom.js";
import { locate, takesMoves } from "../model/layout.js";
import { addresses } from "./offline.js";

/** @import { Arrow } from "../board/arrows.js" */
/** @import { Page } from "./page.js" */

/**
 * The hinted move, or the chosen one of the odds, with each chance on its card.
 * @param {Page} page
 */
export function bindCoachMarks({ table, board, session, settings, slot }) {
  const choices = () => all("#advice [data-move]", table);
  /** Whether a move has been made since the table that the box is about. */
  const isAhead = () => session.layout().depth !== Number(table.dataset.depth);
  /** @type {Promise<(arrows: Arrow[]) => void> | undefined} */
  let arrows;

  /** @param {string | undefined} move */
  function point(move) {
    const run = move && locate(session.layout(), move.slice(0, 2))?.run;
    board.mark("hinted", (run || []).map(board.card));
    if (move)
      arrows ??= import(addresses().arrows ?? "").then((script) =>
        script.createArrows(board.element),
      );
    // Without a connection, the marked card and the sentence are enough.
    arrows?.then(
      (show) => show(move ? [{ move, hasGhost: true }] : []),
      () => {},
    );
  }

  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const choice of choices()) choice.ariaPressed = `${choice === chosen}`;
    /** @type {HTMLTemplateElement} */
    const words = one("template", chosen);
    table.querySelector("#choice-words")?.replaceChildren(words.content.cloneNode(true));
    point(chosen.dataset.first);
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
    if (!within(event, "#next-choice")) return;
    const listed = choices();
    choose(listed[listed.findIndex(({ ariaPressed }) => ariaPressed === "true") + 1] ?? listed[0]);
  });
  session.on("show", (layout) => {
    board.mark("odds", []);
    board.mark("stale", isAhead() ? [table.querySelector("#advice[data-topic=odds]")] : []);
    point(takesMoves(layout) ? layout.hint : undefined);
  });
  session.on("answer", () => isAhead() || showOdds());

  // Odds that are kept on come with any answer. A finished game stays saved until a move is made.
  const look = () => navigator.onLine && !slot.read()?.over && session.send("look");
  session.on("load", (isSaved) => settings.odds && !isSaved && setTimeout(look));
  one("[name=odds]").addEventListener("change", () => setTimeout(look));
}
