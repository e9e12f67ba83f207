// The New game dialog.

import { localDay } from "../lib/dates.js";
import { all, one, setText } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { isKept } from "../lib/kept-pages.js";
import { remember } from "../lib/remembered-form.js";
import { KEYS } from "../lib/storage-keys.js";
import { message } from "../lib/words.js";
import { spareDeals } from "../records/spare-deals.js";
import { addresses } from "./offline.js";
import { bindPaste } from "./paste.js";
import { rememberOptions } from "./usual-options.js";

/** @import { OptionSpelling } from "../lib/options.js" */
/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindNewGame({ form, session, notices, options }) {
  /** @type {HTMLFormElement} */
  const choices = one("#choices");
  const complain = (/** @type {string} */ text) => setText(one("#choices-error"), text);

  /** @type {(name: string, value: string | undefined) => void} */
  const check = (name, value) =>
    void Object.assign(one(`[name=${name}][value="${value}"]`, choices), { checked: true });

  /** Not every draw is played with every limit. */
  function offerPasses() {
    const { draw } = options.read(new FormData(choices));
    /** @type {HTMLInputElement[]} */
    const limits = all("[name=passes]", choices);
    for (const limit of limits) {
      limit.disabled = !options.isVariant(draw, limit.value);
      if (limit.disabled && limit.checked) check("passes", options.defaults.passes);
    }
  }

  // What is folded away is still named, so that no earlier choice comes as a surprise.
  function showChosen() {
    offerPasses();
    const unusual = all("details input:checked:not([data-usual])", choices).filter(
      (input) =>
        !input.closest(".for-winnable") || choices.querySelector("[value=winnable]:checked"),
    );
    const labels = unusual.map((input) => input.parentElement?.textContent ?? "");
    setText(one("#chosen"), dotted(...labels));
    if (choices.querySelector("[value=link]:checked"))
      one("details", choices).setAttribute("open", "");
  }

  remember(choices, KEYS.choices, showChosen);
  // Whoever has come here by Next deal wants another. That is no choice to be remembered.
  if (form.dataset.kind === "winnable" && choices.querySelector("[value=daily]:checked")) {
    check("deal", "winnable");
    showChosen();
  }
  one("#new-game").addEventListener("opening", () => {
    check("draw", form.dataset.draw);
    showChosen();
  });
  choices.addEventListener("input", () => complain(""));
  bindPaste(choices);

  choices.addEventListener("htmx:before:request", (event) => {
    const chosen = new FormData(choices);
    rememberOptions(options.read(chosen));
    const isSame = options.query(options.read(chosen)) === addresses().query;
    if (!isSame || chosen.get("deal") !== "daily" || form.dataset.day !== localDay()) return;
    event.preventDefault();
    choices.closest("dialog")?.close();
    const restart = {
      label: message("Restart it"),
      act: () => one("#menu [value=restart]").click(),
    };
    notices.remark(
      message("This is today’s deal."),
      session.layout().begun ? restart : { seconds: 3 },
    );
  });
  choices.addEventListener("htmx:response:error", (event) => {
    const { response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    complain(isSentence ? text : message("That could not be dealt. Try again."));
  });
  choices.addEventListener("htmx:error", async () => {
    const fields = new FormData(choices);
    const [chosen, url] = [options.read(fields), await keptPageFor(fields, options)];
    if (url) location.assign(url);
    else if (fields.get("deal") === "daily" && options.forDaily(chosen).passes !== chosen.passes)
      complain(message("The daily is not played with this limit on passes."));
    else complain(message("That deal needs a connection."));
  });
}

/**
 * @param {FormData} fields
 * @param {OptionSpelling} options
 * @returns {Promise<string>} the address of the chosen deal, if it can be dealt with no connection
 */
async function keptPageFor(fields, options) {
  const { today, winnable } = addresses();
  const chosen = options.read(fields);
  if (fields.get("deal") === "daily") {
    // Spelled out in full, so that no remembered choice applies.
    const url = `${today}?${new URLSearchParams(chosen)}`;
    return (await isKept(today + localDay() + options.query(chosen))) ? url : "";
  }
  if (fields.get("deal") !== "winnable" || !spareDeals(options.slot("winnable", chosen)).length)
    return "";
  const query = new URLSearchParams({ ...chosen, grade: `${fields.get("grade")}`, new: "1" });
  return (await isKept(winnable + options.query(chosen))) ? `${winnable}?${query}` : "";
}
