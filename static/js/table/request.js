// One request to the server, through htmx.

import { readTable } from "../board/read.js";

/** @import { Board } from "../board/board.js" */
/** @import { Layout } from "../model/layout.js" */
/** @import { Surroundings } from "../model/session.js" */

const TIMEOUT_MS = 10_000;
const KEPT_IN_MORPH = ["data-ui-", "style", "tabindex"];

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} table
 * @param {Board} board
 * @param {() => Layout} layout what the player should see
 * @param {import("./page.js").Page["settings"]} settings
 * @returns {Surroundings["post"]} its status is 0 if no table or refusal came
 */
export function createRequest(form, table, board, layout, settings) {
  htmx.config.morphIgnore = [...new Set([...htmx.config.morphIgnore, ...KEPT_IN_MORPH])];
  form.setAttribute("hx-config", JSON.stringify({ timeout: TIMEOUT_MS }));
  return async (game, actions, swap) => {
    const outcome = { status: 0, text: "" };
    const listening = new AbortController();
    /**
     * @param {string} name
     * @param {(event: CustomEvent) => void} handle
     */
    const on = (name, handle) => {
      const ours = (/** @type {any} */ event) => event.target === form && handle(event);
      form.addEventListener(name, ours, { signal: listening.signal });
    };
    on("htmx:after:request", (event) => {
      const { response, text } = event.detail.ctx;
      if (response.status === 200) return;
      event.preventDefault();
      // Any other error, such as one for the host's name, says nothing about this game.
      if (response.headers.has("HX-Reswap"))
        Object.assign(outcome, { status: response.status, text });
    });
    on("htmx:before:swap", (event) => {
      const incoming = event.detail.tasks[0]?.fragment.querySelector("#table");
      if (incoming) outcome.status = 200;
      if (!incoming || !swap.before(readTable(incoming, form.dataset)))
        return event.preventDefault();
      if (!board.keepIfShown(layout())) board.prepareForSwap(!table.closest(".restoring"));
    });
    on("htmx:after:swap", swap.after);
    // It is never queued, so the odds cost no request of their own and never hold a move up.
    if (settings.odds) actions = [...actions, `watch:${actions.at(-1)}`];
    const values = { game, actions: actions.join(" ") };
    await htmx.ajax("POST", form.getAttribute("action") ?? "", {
      source: form,
      target: table,
      values,
    });
    listening.abort();
    return outcome;
  };
}
