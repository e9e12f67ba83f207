// What HTMX leaves undone on the community pages: a count of characters, and failures in words.

import { all, within } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { bindAccount } from "../widgets/account.js";

const NO_ANSWER = message("The site did not answer. Nothing you typed is lost: try again.");

/**
 * @param {EventTarget | null} source the form or link whose request failed
 * @param {string} text
 */
function explain(source, text) {
  if (!(source instanceof Element)) return;
  const place = source.closest("form, article, p");
  let line = place?.querySelector(".error");
  if (!line) {
    line = Object.assign(document.createElement("span"), { className: "error", role: "alert" });
    place?.append(line);
  }
  line.textContent = text;
}

/** Signing in again, in another tab, changes the token that this page's forms were given. */
function renewTokens() {
  const token = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
  if (!token) return;
  for (const field of document.getElementsByName("csrfmiddlewaretoken")) {
    field.setAttribute("value", token);
  }
}

/**
 * Loading the replies again would replace what is being written among them.
 * @param {Event} event
 */
function keepDraft(event) {
  const place = within(event, "a[hx-target^='#replies-']")?.getAttribute("hx-target");
  const boxes = place ? all(`${place} textarea`) : [];
  const draft = boxes.find((box) => box instanceof HTMLTextAreaElement && box.value);
  if (!draft) return;
  event.preventDefault();
  event.stopPropagation();
  draft.focus();
}

document.addEventListener("click", keepDraft, { capture: true });
document.addEventListener("submit", renewTokens, { capture: true });
document.addEventListener("htmx:error", ({ target }) => explain(target, NO_ANSWER));
document.addEventListener("htmx:response:error", (event) => {
  const { ctx } = /** @type {CustomEvent} */ (event).detail;
  const { headers, status } = ctx.response;
  const isOurs = headers.has("HX-Reswap");
  // A refused form comes back whole. Anything else must not replace it.
  if (!isOurs && ctx.text.trimStart().startsWith("<form") && status < 500) return;
  ctx.swap = "none";
  explain(event.target, isOurs ? ctx.text : NO_ANSWER);
});

// A post that was sent twice, or written here and then paged to, is shown once.
document.addEventListener("htmx:after:swap", () => {
  const seen = new Set();
  for (const post of document.querySelectorAll("article.post[id]")) {
    if (seen.has(post.id)) (post.closest(".thread > article")?.parentElement ?? post).remove();
    seen.add(post.id);
  }
});

document.addEventListener("input", ({ target: box }) => {
  const room = box instanceof HTMLTextAreaElement && box.form?.querySelector(".room");
  if (!room) return;
  const left = Number(box.dataset.most) - [...box.value.trim()].length;
  room.textContent =
    left < 0
      ? // Translators: it counts the characters of a post.
        plural("%(count)s too many", "%(count)s too many", -left)
      : // Translators: it counts the characters of a post.
        plural("%(count)s left", "%(count)s left", left);
  room.classList.toggle("over", left < 0);
});

bindAccount();
