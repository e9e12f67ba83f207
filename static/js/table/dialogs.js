// The dialogs of the table page.

import { localDay } from "../lib/dates.js";
import { all, one, within } from "../lib/dom.js";
import { isKept } from "../lib/kept-pages.js";
import { remember } from "../lib/remembered-form.js";
import { spareDeals } from "../records/spare-deals.js";
import { addresses } from "./offline.js";

/** @import { Page } from "./page.js" */

const GAMES_OFFERED = 8;

/**
 * @param {Page} page
 * @returns {(id: string) => void} opens a dialog
 */
export function bindDialogs({ slot }) {
  /** @param {string} id */
  function openDialog(id) {
    if (id === "new-game") listGamesUnderWay();
    /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal();
  }

  function listGamesUnderWay() {
    const games = slot.othersUnderWay().filter(({ url }) => url?.match(/^\/\w/));
    for (const section of all(".under-way")) {
      section.hidden = !games.length;
      const items = games.slice(0, GAMES_OFFERED).map(({ url, name, record }) => {
        const item = document.createElement("li");
        const link = Object.assign(document.createElement("a"), { href: url, textContent: name });
        item.append(link, ` · ${record?.moves} ${record?.moves === 1 ? "move" : "moves"}`);
        return item;
      });
      one("ul", section).replaceChildren(...items);
    }
  }

  // Closing comes first, so that what a button in a dialog does meets a live page.
  document.addEventListener(
    "click",
    (event) => {
      const dialog = /** @type {HTMLDialogElement | null} */ (within(event, "dialog"));
      if (within(event, "#menu .menu > *, [form=play]")) dialog?.close();
      if (dialog && event.target === dialog && isOutside(dialog, event)) dialog.close();
      const id = within(event, "[data-opens]")?.dataset.opens;
      if (id) openDialog(id);
    },
    { capture: true },
  );

  bindNewGame();
  listGamesUnderWay();
  return openDialog;
}

/**
 * @param {HTMLElement} dialog
 * @param {MouseEvent} click
 */
function isOutside(dialog, { clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

function bindNewGame() {
  const choices = one("#choices");
  remember(choices, "choices");
  choices.addEventListener("htmx:response:error", (event) => {
    const { response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    one("#choices-error").textContent = isSentence ? text : "That could not be dealt. Try again.";
  });
  choices.addEventListener("htmx:error", async () => {
    const url = await keptPageFor(new FormData(/** @type {HTMLFormElement} */ (choices)));
    if (url) location.assign(url);
    else one("#choices-error").textContent = "That deal needs a connection.";
  });
  choices.addEventListener("input", () => (one("#choices-error").textContent = ""));
}

/**
 * @param {FormData} chosen
 * @returns {Promise<string>} the address of the chosen deal, if it can be dealt with no connection
 */
async function keptPageFor(chosen) {
  const options = ["draw", "rules", "scoring", "challenge"].map((name) => [
    name,
    `${chosen.get(name)}`,
  ]);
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
