// Reloads the rank beside the table whenever the game that it describes has changed.

import { byId } from "../lib/dom.js";
import { showOwnBest } from "../widgets/own-best.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindRank({ table, session }) {
  const aside = byId("rank");
  let described = "";
  // htmx starts in a later task, and would miss the first refresh.
  htmx.process(aside);
  aside.addEventListener("htmx:after:settle", showOwnBest);
  session.on("settled", (isSettled) => {
    const { id, status, unranked } = table.dataset;
    const game = [id, status, unranked].join();
    if (!isSettled || game === described) return;
    described = game;
    aside.dispatchEvent(new Event("refresh"));
  });
}
