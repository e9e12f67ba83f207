// The parts of the table page that load by themselves: ranks and posts.

import { all, html } from "../lib/dom.js";
import { message } from "../lib/words.js";

/** @import { Page } from "./page.js" */

/** early/htmx-guard.js marks them. */
const unanswered = () => all("[data-ui-unanswered]");

/** @param {Element} panel */
function explain(panel) {
  if (!panel.matches("#rank, #latest-posts > div") || panel.querySelector(".muted")) return;
  const text =
    panel.id === "rank" ? message("Needs a connection.") : message("Posts need a connection.");
  panel.append(html("p", { class: "muted" }, text));
}

function loadAgain() {
  for (const source of unanswered()) {
    const method = source.hasAttribute("hx-post") ? "post" : "get";
    source.removeAttribute("data-ui-unanswered");
    void htmx.ajax(method, source.getAttribute(`hx-${method}`) ?? "", { source });
  }
}

/**
 * One that could not be loaded says so, and is loaded once the site answers again.
 * @param {Page} page
 */
export function bindPanels({ session }) {
  const explainAll = () => unanswered().forEach(explain);
  explainAll();
  document.addEventListener("htmx:error", explainAll);
  session.on("answer", loadAgain);
  addEventListener("online", loadAgain);
}
