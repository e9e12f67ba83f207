// The buttons around the table and on it.

import { one, setAttribute } from "../lib/dom.js";
import { ignoreSecondTaps } from "../lib/second-taps.js";
import { canUndo, takesMoves } from "../model/layout.js";
import { canFinish } from "../model/predict.js";
import { tablePart } from "./page.js";

/** @import { Page } from "./page.js" */

const REFUSAL_SHOWN_MS = 4000;

/** @param {Page} page */
export function bindControls({ form, table, board, session }) {
  ignoreSecondTaps(
    "#advice :is(.close, .button), :is(#aside, #confirm) button, [value=restart], [value=give-up]",
  );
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

  function enableButtons() {
    const now = session.layout();
    enable("undo", canUndo(now));
    enable("redo", takesMoves(now) && now.undone.length);
    enable("hint", takesMoves(now));
    enable("pause", !now.ending);
  }

  /** What the server put on the table belongs to an earlier position. */
  function updatePrompts() {
    if (!session.isAhead()) return;
    const [now, prompts] = [session.layout(), one(".prompts", table)];
    for (const prompt of [...prompts.children]) {
      if (prompt.id === "finish" ? !canFinish(now) : session.unsentMoves()) prompt.remove();
    }
    if (!prompts.querySelector("#finish") && canFinish(now)) prompts.append(tablePart("#finish"));
  }

  session.on("show", (now) => {
    enableButtons();
    updatePrompts();
    if (board.element.inert === takesMoves(now)) board.element.inert = !takesMoves(now);
  });

  let fading = 0;
  session.on("answer", () => {
    clearTimeout(fading);
    board.mark("faded", []);
    if (!("refused" in table.dataset)) return;
    fading = setTimeout(
      () => board.mark("faded", [table.querySelector(".prompts .notice")]),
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
