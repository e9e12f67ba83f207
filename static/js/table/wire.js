// One request to the server, through htmx.

import { form, table } from "./page.js";

/**
 * @typedef {object} Swap
 * @property {(incoming: HTMLElement) => boolean} before sees the new table; false keeps it out
 * @property {() => void} after runs before the browser paints
 */

const TIMEOUT_MS = 10_000;

htmx.config.morphIgnore.push("data-ui-", "style", "tabindex");
form.setAttribute("hx-config", JSON.stringify({ timeout: TIMEOUT_MS }));

/**
 * @param {string} game sealed
 * @param {string[]} actions
 * @param {Swap} swap
 * @returns {Promise<{ status: number, text: string }>} status 0 if no table or refusal came
 */
export async function post(game, actions, swap) {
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
    outcome.status = response.status;
    if (response.headers.get("Content-Type")?.startsWith("text/plain")) outcome.text = text;
  });
  on("htmx:before:swap", (event) => {
    // A Wi-Fi login page also answers 200.
    const incoming = event.detail.tasks[0]?.fragment.querySelector("#table");
    if (incoming) outcome.status = 200;
    if (!incoming || !swap.before(incoming)) event.preventDefault();
  });
  on("htmx:after:swap", swap.after);
  const values = { game, actions: actions.join(" ") };
  await htmx.ajax("POST", "/solitaire/move", { source: form, target: table, values });
  listening.abort();
  return outcome;
}
