// The buttons around the table, the hint's marks, and the cover of a paused table.

import { partsOf } from "./layout.js";
import { focusTable } from "./keyboard.js";
import { board, cardElement, form, mark, pileElement, table, within } from "./page.js";
import { canUndo } from "./predict.js";
import { ask, layout } from "./session.js";
import { onShow } from "./view.js";

/** @import { Layout } from "./layout.js" */

form.addEventListener("submit", async (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  // A button with an address of its own posts the sealed game to another page.
  if (button?.hasAttribute("formaction")) return;
  event.preventDefault();
  if (button?.name !== "action" || button.ariaDisabled === "true") return;
  const action = button.id === "pause" && layout().paused ? "resume" : button.value;
  if (table.contains(button)) focusTable();
  button.toggleAttribute("data-ui-waiting", true);
  await ask(action);
  button.toggleAttribute("data-ui-waiting", false);
});

// The result card folds away, to show the table that the game ended on.
table.addEventListener("click", (event) => {
  const result = within(event, ".peek") && within(event, "#result");
  if (result) result.toggleAttribute("data-ui-folded");
});

/**
 * A button that is off keeps its place in the Tab order, so the focus is never lost.
 * @param {string} id
 * @param {unknown} enabled
 */
function enable(id, enabled) {
  const button = document.getElementById(id);
  if (button && button.ariaDisabled !== `${!enabled}`) button.ariaDisabled = `${!enabled}`;
}

/** @param {Layout} layout */
function showHint({ hint }) {
  const [card, pile] = hint?.includes("-") ? partsOf(hint) : [null, "stock"];
  mark("hinted", [cardElement(card)]);
  mark("hinted-pile", hint ? [pileElement(pile)] : []);
}

onShow((now) => {
  const open = !now.paused && !now.over;
  enable("undo", canUndo(now) && (open || now.revivable));
  enable("redo", open && (now.redo || now.blind));
  enable("hint", open);
  enable("pause", !now.over);
  mark("covered", now.paused ? [board] : []);
  showHint(now);
  const grade = document.getElementById("grade");
  if (grade && grade.textContent !== table.dataset.grade)
    grade.textContent = table.dataset.grade ?? "";
});
