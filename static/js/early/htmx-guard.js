// Left alone, htmx puts any answer into the page, and takes the tab's title from it.

import { fetchOurs } from "../lib/answers.js";

export function guardHtmx() {
  // A proxy's page then raises `htmx:error`, like a lost connection.
  addEventListener("htmx:config:request", (/** @type {any} */ event) => {
    event.detail.ctx.fetch = fetchOurs;
  });
  // A panel that loads by itself may fail before its page's script is there to hear of it.
  addEventListener(
    "htmx:error",
    ({ target }) => {
      if (target instanceof Element && target.matches("[hx-trigger]"))
        target.toggleAttribute("data-ui-unanswered", true);
    },
    { capture: true },
  );
  // A refusal is a bare sentence, which may quote the player. A refused form comes back as HTML.
  addEventListener(
    "htmx:before:swap",
    (/** @type {any} */ event) => {
      const { status, headers } = event.detail.ctx.response;
      const isMarkup = headers.get("Content-Type")?.startsWith("text/html");
      if (status >= 500 || !isMarkup) event.preventDefault();
    },
    { capture: true },
  );
}
