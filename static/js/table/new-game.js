// The New game dialog.

import { localDay } from "../lib/dates.js";
import { all, one, setText } from "../lib/dom.js";
import { isKept, OPTION_DEFAULTS } from "../lib/kept-pages.js";
import { remember } from "../lib/remembered-form.js";
import { spareDeals } from "../records/spare-deals.js";
import { addresses } from "./offline.js";
import { bindPaste } from "./paste.js";
import { rememberOptions } from "./usual-options.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindNewGame({ form, session, notices }) {
  /** @type {HTMLFormElement} */
  const choices = one("#choices");
  const complain = (/** @type {string} */ text) => setText(one("#choices-error"), text);

  // What is folded away is still named, so that no earlier choice comes as a surprise.
  function showChosen() {
    const unusual = all("details input:checked:not([data-usual])", choices).filter(
      (input) =>
        !input.closest(".for-winnable") || choices.querySelector("[value=winnable]:checked"),
    );
    setText(one("#chosen"), unusual.map((input) => input.parentElement?.textContent).join(" · "));
    if (choices.querySelector("[value=link]:checked"))
      one("details", choices).setAttribute("open", "");
  }

  remember(choices, "choices", showChosen);
  // Whoever has come here by Next deal wants another. That is no choice to be remembered.
  if (form.dataset.kind === "winnable" && choices.querySelector("[value=daily]:checked")) {
    Object.assign(one("[name=deal][value=winnable]", choices), { checked: true });
    showChosen();
  }
  choices.addEventListener("input", () => complain(""));
  bindPaste(choices);

  choices.addEventListener("htmx:before:request", (event) => {
    const chosen = new FormData(choices);
    rememberOptions(chosen);
    const isSame = Object.keys(OPTION_DEFAULTS).every(
      (name) => chosen.get(name) === form.dataset[name],
    );
    if (!isSame || chosen.get("deal") !== "daily" || form.dataset.day !== localDay()) return;
    event.preventDefault();
    choices.closest("dialog")?.close();
    const restart = { label: "Restart it", act: () => one("#menu [value=restart]").click() };
    notices.remark("This is today’s deal.", session.layout().begun ? restart : { seconds: 3 });
  });
  choices.addEventListener("htmx:response:error", (event) => {
    const { response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    complain(isSentence ? text : "That could not be dealt. Try again.");
  });
  choices.addEventListener("htmx:error", async () => {
    const url = await keptPageFor(new FormData(choices));
    if (url) location.assign(url);
    else complain("That deal needs a connection.");
  });
}

/**
 * @param {FormData} chosen
 * @returns {Promise<string>} the address of the chosen deal, if it can be dealt with no connection
 */
async function keptPageFor(chosen) {
  const options = Object.keys(OPTION_DEFAULTS).map((name) => [name, `${chosen.get(name)}`]);
  const query = new URLSearchParams(options);
  const { today, winnable } = addresses();
  if (chosen.get("deal") === "daily") {
    return (await isKept(`${today}${localDay()}?${query}`)) ? `${today}?${query}` : "";
  }
  const hasDeal =
    chosen.get("deal") === "winnable" &&
    spareDeals(["winnable", ...query.values()].join(":")).length;
  const url = `${winnable}?${query}&grade=${chosen.get("grade")}&new=1`;
  return hasDeal && (await isKept(url)) ? url : "";
}
