// The review page: has the review worked out, a slice at a time, and keeps it through a reload.

import { byId, setTexts } from "../lib/dom.js";
import { bindAccount } from "../widgets/account.js";
import { remember, remembered } from "./history.js";
import { bindTimeline } from "./timeline.js";

const RETRY_SECONDS = 3;

/** Each slice of work replaces this element. */
const review = () => byId("review");

/** @param {string | undefined} text */
const announce = (text) => text && setTexts({ announcer: text });

/** @returns {Record<string, string>} */
function fields() {
  const form = review();
  if (!(form instanceof HTMLFormElement)) return remembered();
  const { game, findings } = Object.fromEntries(new FormData(form));
  return { ...remembered(), game: `${game}`, findings: `${findings}` };
}

/** @returns {Promise<number>} seconds to wait before the next slice; Infinity if none can help */
async function askForSlice() {
  let wait = RETRY_SECONDS;
  let trouble = "There is no connection. The review will go on when there is.";
  const listening = new AbortController();
  const answered = (/** @type {any} */ event) => {
    const { response, text } = event.detail.ctx;
    if (response.status === 200 && text.includes('id="review"')) return ([wait, trouble] = [0, ""]);
    event.preventDefault();
    if (response.status < 400) return;
    wait = Number(response.headers.get("Retry-After") ?? Infinity);
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    trouble = isSentence ? text : "The review could not be made. Reload the page to try again.";
  };
  document.addEventListener("htmx:after:request", answered, { signal: listening.signal });
  await htmx.ajax("POST", location.pathname, {
    source: document.body,
    target: review(),
    swap: "outerHTML",
    values: fields(),
  });
  listening.abort();
  setTexts({ trouble });
  return wait;
}

async function start() {
  if (!fields().game) return review().classList.remove("waiting");
  while (!review().dataset.chunkSize) {
    remember(fields());
    announce(document.getElementById("doing")?.textContent);
    const wait = await askForSlice();
    if (wait === Infinity) return review().classList.remove("waiting");
    if (wait) await new Promise((wake) => setTimeout(wake, wait * 1000));
  }
  remember(fields());
  review().querySelector("h1")?.focus({ preventScroll: true });
  announce(document.getElementById("finding")?.textContent);
  // A new visit to the table's page would deal afresh. Going back shows the game that is over.
  byId("back-to-game").addEventListener("click", (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
  bindTimeline(/** @type {HTMLFormElement} */ (review()));
}

bindAccount();
void start();
