// The coach at the table: the hint's marks, and marking a game before its review or solution opens.

import { one } from "../lib/dom.js";
import { read, write } from "../lib/storage.js";
import { partsOf } from "../model/layout.js";

/** @import { Page } from "./page.js" */

const REMEMBERED = 400;

/** @param {Page} page */
export function bindCoach({ root, form, table, board, session }) {
  // A daily's date or a link's cards. Other pages never deal the same cards twice.
  const cards = root.dataset.slot?.match(/^[\d-]+|^link-\w+/)?.[0];
  const studied = () => [read("studied") ?? []].flat();
  let leaving = false;
  let told = "";

  form.addEventListener("submit", async (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (leaving || !button?.value.startsWith("study:")) return;
    event.preventDefault();
    if (!(await session.ask(button.value)).study) return;
    if (cards) write("studied", [...new Set([...studied(), cards])].slice(-REMEMBERED));
    leaving = true;
    // The answer may have replaced a button of the result card. The menu has its twin.
    const twin = one(`#menu [value="${button.value}"]`);
    form.requestSubmit(twin);
    leaving = false;
  });

  session.on("answer", () => {
    const { id = "", ms, status, assisted } = table.dataset;
    if (told === id || !ms || status !== "playing" || assisted !== undefined) return;
    told = id;
    if (studied().includes(cards)) session.send("studied");
  });

  session.on("show", ({ hint }) => {
    const [card, pile] = hint?.includes("-") ? partsOf(hint) : [null, "stock"];
    board.mark("hinted", [board.card(card)]);
    board.mark("hinted-pile", hint ? [board.pile(pile)] : []);
  });
}
