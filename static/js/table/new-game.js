// The New game dialog.

import { localDay } from "../lib/dates.js";
import { all, one, setText } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { NO_CONNECTION, NOT_DEALT } from "./dealer.js";
import { usualGrade } from "./grade.js";
import { addresses } from "./offline.js";
import { bindPaste, showPasteBox } from "./paste.js";
import { rememberOptions } from "./usual-options.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindNewGame({ form, session, notices, options, deal }) {
  /** @type {HTMLFormElement} */
  const choices = one("#choices");
  /** @type {HTMLDialogElement} */
  const dialog = one("#new-game");
  /** @type {HTMLInputElement[]} */
  const inputs = all("input", choices);
  const more = one("details", choices);
  const fields = () => new FormData(choices);
  /** What the player has pressed. @type {Record<string, string | undefined>} */
  let stored = {};
  const complain = (/** @type {string} */ text) =>
    dialog.open ? setText(one("#choices-error"), text) : notices.remark(text);

  /** @type {(name: string, value: unknown) => void} a value that is not offered ticks none */
  function check(name, value) {
    for (const input of inputs) if (input.name === name) input.checked = input.value === value;
  }

  /**
   * Not every draw is played with every limit, and the daily with fewer still. Vegas comes with the
   * casino's limit, until the player chooses another.
   */
  function offerPasses() {
    const { draw, scoring } = options.read(fields());
    const isProposed = scoring === "vegas" && stored.passes === undefined;
    for (const limit of inputs.filter(({ name }) => name === "passes")) {
      const passes = limit.value;
      if (isProposed && limit.dataset.casino?.includes(draw)) limit.checked = true;
      const hasDaily = options.forDaily({ ...options.defaults, draw, passes }).passes === passes;
      limit.disabled =
        fields().get("deal") === "daily" ? !hasDaily : !options.isVariant(draw, passes);
      if (limit.disabled && limit.checked) check("passes", options.defaults.passes);
    }
  }

  function showChosen() {
    offerPasses();
    const kind = fields().get("deal");
    if (kind !== "winnable") check("grade", null);
    else if (!fields().has("grade")) check("grade", usualGrade());
    // What is folded away is still named, so that no earlier choice comes as a surprise.
    const unusual = all("details input:checked:not([data-usual])", choices);
    setText(one("#chosen"), dotted(...unusual.map((input) => input.parentElement?.textContent)));
    if (kind === "link") more.setAttribute("open", "");
  }

  dialog.addEventListener("opening", () => {
    stored = read(KEYS.choices) ?? {};
    // There is only one daily, so whoever asks for a new game again wants other cards.
    check("deal", "winnable");
    for (const input of inputs)
      if (stored[input.name] === input.value && input.value !== "daily") input.checked = true;
    check("draw", form.dataset.draw);
    check("grade", null);
    complain("");
    showChosen();
    showPasteBox();
  });
  // Only what the player has pressed is a choice, even if it was ticked already.
  choices.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const chosen = { [target.name]: target.value };
    if (chosen.grade) check("deal", (chosen.deal = "winnable"));
    if (chosen.scoring === "vegas") delete stored.passes;
    if (chosen.scoring) check("passes", stored.passes ?? options.defaults.passes);
    write(KEYS.choices, (stored = { ...stored, ...chosen }));
    showChosen();
    if (chosen.deal) showPasteBox();
  });
  choices.addEventListener("input", () => complain(""));
  one("summary", more).addEventListener("click", () =>
    requestAnimationFrame(() => more.hasAttribute("open") && more.scrollIntoView()),
  );
  bindPaste(choices);

  // These two deals need no word from the server about their address, and so work offline.
  choices.addEventListener("htmx:before:request", (event) => {
    const [kind, chosen] = [fields().get("deal"), options.read(fields())];
    const { today, winnable, query } = addresses();
    rememberOptions(chosen);
    if (kind !== "daily" && kind !== "winnable") return;
    event.preventDefault();
    const asked = new URLSearchParams(options.query(chosen));
    if (kind === "winnable") {
      asked.set("grade", `${fields().get("grade")}`);
      return deal(`${winnable}?${asked}&new=1`, complain);
    }
    if (options.query(chosen) === query && form.dataset.day === localDay()) return stayAtDaily();
    // The draw is spelled out, so that no remembered choice applies.
    asked.set("draw", chosen.draw);
    deal(`${today}?${asked}`, complain);
  });

  function stayAtDaily() {
    dialog.close();
    const restart = {
      // Translators: a button. "It" is the game under way.
      label: message("Restart it"),
      act: () => one("#menu [value=restart]").click(),
    };
    notices.remark(
      message("This is today’s deal."),
      session.layout().begun ? restart : { seconds: 3 },
    );
  }

  choices.addEventListener("htmx:after:request", (event) => {
    const { response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
    const url = response.headers.get("HX-Redirect");
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    event.preventDefault();
    if (!url) {
      complain(isSentence ? text : NOT_DEALT);
      showChosen();
      showPasteBox();
    }
    // A replay or a position is no table.
    else if (one("#pasted").querySelector("[data-verb]")) location.assign(url);
    else deal(url, complain);
  });
  choices.addEventListener("htmx:error", () => complain(NO_CONNECTION));
}
