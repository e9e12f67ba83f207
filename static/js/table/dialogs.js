// The dialogs of the table page.

import { all, html, one, within } from "../lib/dom.js";
import { movesLabel } from "../model/speech.js";
import { gamesUnderWay } from "../records/games-under-way.js";

/** @import { Page } from "./page.js" */

const GAMES_OFFERED = 8;

/**
 * @param {Page} page
 * @returns {(id: string) => void} opens a dialog
 */
export function bindDialogs({ form }) {
  /** @param {string} id */
  function openDialog(id) {
    if (id === "new-game") listGamesUnderWay();
    one(`#${id}`).dispatchEvent(new Event("opening"));
    /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal();
  }

  function listGamesUnderWay() {
    const games = gamesUnderWay().filter(
      ({ url }) => url?.match(/^\/\w/) && url !== form.dataset.url,
    );
    for (const section of all(".under-way")) {
      section.hidden = !games.length;
      const items = games
        .slice(0, GAMES_OFFERED)
        .map(({ url = "", name, record }) =>
          html(
            "li",
            {},
            html("a", { href: url, "data-deals": "" }, name),
            " ",
            movesLabel(record?.moves ?? 0),
          ),
        );
      one("ul", section).replaceChildren(...items);
    }
  }

  // Closing comes first, so that what a button in a dialog does meets a live page.
  document.addEventListener(
    "click",
    (event) => {
      const dialog = /** @type {HTMLDialogElement | null} */ (within(event, "dialog"));
      if (within(event, ".menu > *, [form=play]")) dialog?.close();
      // The second half of a double tap on what opened it lands outside.
      if (dialog && event.target === dialog && event.detail < 2 && isOutside(dialog, event))
        dialog.close();
      const id = within(event, "[data-opens]")?.dataset.opens;
      if (id) openDialog(id);
    },
    { capture: true },
  );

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
