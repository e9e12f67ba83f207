// The paste box of the New game dialog: shows the table that the server takes its text for.

import { fetchOurs } from "../lib/answers.js";
import { byId, one, setText } from "../lib/dom.js";

const AFTER_TYPING_MS = 250;

/** The box is the last of the options. Unless Paste is ticked it is hidden, and nothing moves. */
export const showPasteBox = () => requestAnimationFrame(() => one(".for-link").scrollIntoView());

/** @param {HTMLFormElement} choices */
export function bindPaste(choices) {
  const shown = byId("pasted");
  const usualVerb = byId("deal").textContent ?? "";
  let timer = 0;
  let latest = 0;

  /** @param {string} markup */
  function show(markup) {
    shown.innerHTML = markup;
    setText(byId("deal"), shown.querySelector("p")?.dataset.verb ?? usualVerb);
    if (markup) showPasteBox();
  }

  async function refresh() {
    if (!choices.closest("dialog")?.open) return;
    const asked = ++latest;
    const fields = new URLSearchParams(/** @type {any} */ (new FormData(choices)));
    if (fields.get("deal") !== "link" || !fields.get("cards")?.trim()) return show("");
    // Without an answer nothing is shown, and Deal then says what is wrong.
    const markup = await fetchOurs(shown.dataset.url ?? "", { method: "POST", body: fields })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (asked === latest) show(markup);
  }

  choices.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, AFTER_TYPING_MS);
  });
}
