// Closing the coach's box, and bringing the focus to its question.

import { within } from "../lib/dom.js";

/** @import { Page } from "./page.js" */

/**
 * A box that was closed stays closed while it is about the same thing, unless help is asked for.
 * @param {Page} page
 */
export function bindCoachBox({ table, board, session }) {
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
  addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !within(event, "dialog") && close(),
  );
  session.on("answer", ({ actions }) => {
    const wasAsked = actions.some((action) => /^(ask:|hint|odds|check|link)/.test(action));
    if (wasAsked || box()?.getAttribute("data-topic") !== closedTopic) closedTopic = undefined;
    board.mark("closed", closedTopic ? [box()] : []);
    /** @type {HTMLElement | null} */
    const question = table.querySelector("#advice[data-topic=question]");
    question?.focus({ preventScroll: true });
    question?.scrollIntoView({ block: "nearest" });
  });
}
