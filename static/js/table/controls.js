// The buttons around the table, and the cover of a paused table.

import { setAttribute, setText } from "../lib/dom.js";
import { canUndo } from "../model/predict.js";

/** @import { Page } from "./page.js" */

const REFUSAL_SHOWN_MS = 4000;

/** @param {Page} page */
export function bindControls({ form, table, board, session }) {
  form.addEventListener("submit", async (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    // A button with an address of its own posts the sealed game to another page.
    if (button?.hasAttribute("formaction")) return;
    event.preventDefault();
    if (button?.name !== "action" || button.ariaDisabled === "true") return;
    const action = button.id === "pause" && session.layout().paused ? "resume" : button.value;
    if (table.contains(button)) board.input?.focus();
    button.toggleAttribute("data-ui-waiting", true);
    await session.ask(action);
    button.toggleAttribute("data-ui-waiting", false);
  });

  session.on("show", (now) => {
    const open = !now.paused && !now.over;
    enable("undo", canUndo(now) && (open || now.revivable));
    enable("redo", open && (now.redo || now.blind));
    enable("hint", open);
    enable("pause", !now.over);
    board.mark("covered", now.paused ? [board.element] : []);
    setText(document.getElementById("grade"), table.dataset.grade ?? "");
  });

  let fading = 0;
  session.on("answer", () => {
    clearTimeout(fading);
    board.mark("faded", []);
    if (!("refused" in table.dataset)) return;
    fading = setTimeout(
      () => board.mark("faded", [table.querySelector(".notice")]),
      REFUSAL_SHOWN_MS,
    );
  });
}

/**
 * A button that is off keeps its place in the Tab order, so the focus is never lost.
 * @param {string} id
 * @param {unknown} enabled
 */
function enable(id, enabled) {
  setAttribute(document.getElementById(id), "aria-disabled", `${!enabled}`);
}
