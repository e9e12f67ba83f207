// The review page: has the review worked out, a slice at a time, and keeps it through a reload.

import { byId, setTexts } from "../lib/dom.js";
import { ignoreSecondTaps } from "../lib/second-taps.js";
import { message } from "../lib/words.js";
import { gamesToReview } from "../records/reviewable.js";
import { noteStudied } from "../records/studied.js";
import { bindAccount } from "../widgets/account.js";
import { remember, remembered } from "./history.js";
import { bindMoment } from "./moment.js";
import { bindTimeline } from "./timeline.js";

/** @typedef {Record<string, string>} Fields */

const RETRY_SECONDS = 3;

/** Each slice of work replaces this element. */
const review = () => byId("review");

/** @returns {Fields | null} null unless a review is on show */
function fieldsOnShow() {
  const form = review();
  const data = form instanceof HTMLFormElement ? new FormData(form) : null;
  if (!data?.has("game")) return null;
  const [game, findings, subject] = ["game", "findings", "subject"].map((name) => data.get(name));
  return { game: `${game}`, findings: `${findings}`, subject: `${subject}` };
}

/** @returns {Fields | null} the game that a link from the statistics names */
function recentGame() {
  const id = new URLSearchParams(location.search).get("game");
  const game = id && gamesToReview().get(id);
  if (id && !game)
    setTexts({ trouble: message("This browser no longer has the moves of that game.") });
  return game ? { game, recent: "yes" } : null;
}

/**
 * @param {Fields} values
 * @returns {Promise<number>} seconds to wait before asking again; Infinity if that cannot help
 */
async function ask(values) {
  let wait = RETRY_SECONDS;
  let trouble = message("There is no connection. The review will go on when there is.");
  const listening = new AbortController();
  const answered = (/** @type {any} */ event) => {
    const { response, text } = event.detail.ctx;
    if (response.status === 200 && text.includes('id="review"')) return ([wait, trouble] = [0, ""]);
    event.preventDefault();
    if (response.status < 400) return;
    wait = Number(response.headers.get("Retry-After") ?? Infinity);
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    trouble = isSentence
      ? text
      : message("The review could not be made. Reload the page to try again.");
  };
  document.addEventListener("htmx:after:request", answered, { signal: listening.signal });
  await htmx.ajax("POST", location.pathname, {
    source: document.body,
    target: review(),
    swap: "outerHTML",
    values,
  });
  listening.abort();
  setTexts({ trouble });
  return wait;
}

/**
 * Ask until the review is whole, and then bind it.
 * @param {Fields | null} first the first request, unless the page is to go on from what it shows
 */
async function load(first) {
  let values = first;
  while (values || !("done" in review().dataset)) {
    if (!values) remember(fieldsOnShow() ?? {});
    const wait = await ask(values ?? remembered());
    if (wait === Infinity) return review().classList.remove("waiting");
    if (wait) await new Promise((wake) => setTimeout(wake, wait * 1000));
    else values = null;
    const { studied } = review().dataset;
    if (studied) noteStudied(studied.split(" "));
  }
  remember(fieldsOnShow() ?? {});
  review().querySelector("h1")?.focus({ preventScroll: true });
  setTexts({ announcer: document.getElementById("finding")?.textContent ?? "" });
  bindPage(first);
}

/**
 * Have a try at the moment judged. No moves at all ask to be told.
 * @param {string[]} moves
 */
async function answer(moves) {
  const line = moves.join(" ");
  if (await ask({ ...fieldsOnShow(), line })) {
    setTexts({ trouble: message("That could not be checked. Make your move again in a moment.") });
    return false;
  }
  remember({ line });
  bindPage(null);
  const miss = document.getElementById("miss");
  (miss ?? byId("finding")).focus({ preventScroll: true });
  if (!miss) setTexts({ announcer: byId("caption").innerText });
  (miss ?? byId("caption")).scrollIntoView({ block: "nearest" });
  return true;
}

/** @param {Fields | null} asked */
function bindPage(asked) {
  const form = /** @type {HTMLFormElement} */ (review());
  if (form.dataset.subject === "review") bindMoment(form, answer);
  const viewer = form.querySelector("#scrubber") && bindTimeline(form);
  form.addEventListener("submit", (event) => {
    const { name, value } = /** @type {HTMLButtonElement} */ (event.submitter ?? {});
    if (name !== "show" && name !== "sure") return;
    event.preventDefault();
    if (form.inert) return;
    form.inert = true;
    viewer?.close();
    scrollTo(0, 0);
    remember({ step: undefined });
    const { line } = remembered();
    void load({
      ...(fieldsOnShow() ?? asked),
      ...(line === undefined ? {} : { line }),
      [name]: value,
    });
  });
  // A new visit to the table's page would deal afresh. Going back shows the game that is over.
  form.querySelector("#back-to-game")?.addEventListener("click", (event) => {
    if (history.length < 2 || location.search) return;
    event.preventDefault();
    history.back();
  });
}

bindAccount();
ignoreSecondTaps("#give-up, [name=show]");
if (fieldsOnShow()) void load(null);
else {
  const first = remembered().game ? remembered() : recentGame();
  if (first) void load(first);
  else review().classList.remove("waiting");
}
