// Goes from table to table in one document, which shows no blank frame and keeps full screen.
// The next table's page is fetched, takes the place of <body>, and is started like the first.

import { fetchOurs, IN_PLACE } from "../lib/answers.js";
import { all, within } from "../lib/dom.js";
import { trackPageLife } from "../lib/page-life.js";
import { ignoreSecondTaps } from "../lib/second-taps.js";
import { message } from "../lib/words.js";
import { spareDeals } from "../records/spare-deals.js";
import { withGrade } from "./grade.js";
import { addresses } from "./offline.js";

/** @import { Page } from "./page.js" */
/** @typedef {(url: string, complain?: (text: string) => void) => void} Deal */

const NOTICEABLE_MS = 700;
const TIMEOUT_MS = 20_000;
/** A live region does not speak of what it came with. */
const BEFORE_SPEAKING_MS = 150;
const ABOUT_THE_PAGE = "meta:is([property], [name=robots]), [rel=canonical]";
export const NO_CONNECTION = message("That deal needs a connection.");
export const NOT_DEALT = message("That could not be dealt. Try again.");

/** @param {(deal: Deal) => Page} startTable makes a table of the page in the document */
export function runTables(startTable) {
  const root = document.documentElement;
  /** @type {{ href: string, request: AbortController } | null} */
  let wanted = null;

  /** @type {Deal} */
  const deal = (url, complain = page.notices.remark) =>
    void open(new URL(url, location.href), "navigate", complain);

  /**
   * @param {URL} url
   * @param {"navigate" | "back_forward"} visit
   * @param {(text: string) => void} complain
   */
  async function open(url, visit, complain) {
    if (wanted?.href === url.href) return;
    stopWaiting();
    const request = new AbortController();
    const { signal } = request;
    wanted = { href: url.href, request };
    root.toggleAttribute("data-dealing", true);
    addEventListener("beforeunload", stopWaiting, { signal });
    const timer = setTimeout(() => {
      page.notices.remark(message("Dealing…"), { seconds: TIMEOUT_MS / 1000 });
      signal.addEventListener("abort", () => page.notices.remark(""));
    }, NOTICEABLE_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));

    const next = await Promise.race([
      fetchPage(url, signal),
      new Promise((giveUp) => setTimeout(giveUp, TIMEOUT_MS, NOT_DEALT)),
    ]);
    if (signal.aborted) return;
    stopWaiting();
    if (next instanceof Document && canBePlayedHere(next)) turnTo(next, url, visit);
    else if (visit === "back_forward") location.reload();
    else if (next instanceof Document) location.assign(url);
    else complain(next);
  }

  function stopWaiting() {
    wanted?.request.abort();
    wanted = null;
    root.removeAttribute("data-dealing");
  }

  /**
   * @param {Document} next
   * @param {URL} url
   * @param {string} visit
   */
  function turnTo(next, url, visit) {
    page.session.leave(true);
    if (visit === "navigate") {
      // The home page may mean other cards by the time that the player comes back.
      if (location.pathname === addresses().today)
        history.replaceState(null, "", page.form.dataset.url);
      history[isOnShow(url) ? "replaceState" : "pushState"](null, "", url);
    }
    document.title = next.title;
    for (const tag of all(ABOUT_THE_PAGE)) tag.remove();
    document.head.append(...all(ABOUT_THE_PAGE, next));
    for (const name of Object.keys(root.dataset)) if (name !== "full") delete root.dataset[name];
    Object.assign(root.dataset, next.documentElement.dataset);
    root.classList.remove("restoring");
    document.body.replaceWith(next.body);
    endPage();
    scrollTo(0, 0);
    // The early script sees to the new page, and then it is this one's turn.
    document.dispatchEvent(new CustomEvent("table-arrived", { detail: visit }));
    [page, openedAt] = [startTable(deal), new URL(url)];
    htmx.process(document.body);
    if (document.activeElement === document.body) page.board.input?.focus();
    const news = message("On the table: %(game)s.", { game: page.form.dataset.name ?? "" });
    setTimeout(page.notices.announce, BEFORE_SPEAKING_MS, news);
  }

  /** @param {URL} url */
  function isOnShow(url) {
    const { options, form } = page;
    const names = [openedAt, new URL(form.dataset.url ?? "", url)];
    return names.map(options.pageKey).includes(options.pageKey(url));
  }

  // These listeners come first, and so outlast every table.
  ignoreSecondTaps("[data-deals], #deal");
  addEventListener("click", (event) => {
    const link = within(event, "a[data-deals][href]");
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    link.closest("dialog")?.close();
    deal(link.href);
  });
  addEventListener("popstate", () => {
    const url = new URL(location.href);
    if (isOnShow(url)) stopWaiting();
    else void open(url, "back_forward", () => {});
  });
  const endPage = trackPageLife();
  let openedAt = new URL(location.href);
  let page = startTable(deal);
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 * @returns {Promise<Document | string>} or why there is no page
 */
async function fetchPage(url, signal) {
  try {
    const response = await fetchOurs(withGrade(url), { signal, headers: { [IN_PLACE]: "1" } });
    if (response.status >= 429) return NOT_DEALT;
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    const { copy, slot = "" } = next.documentElement.dataset;
    // A kept copy has no cards of its own to deal.
    const needsSpare = copy !== undefined && url.searchParams.has("new");
    return needsSpare && !spareDeals(slot).length ? NO_CONNECTION : next;
  } catch {
    return NO_CONNECTION;
  }
}

/**
 * Whether it is a table that the running scripts can play: of their release, language and player.
 * @param {Document} next
 */
function canBePlayedHere(next) {
  /** @param {Document} page */
  const traits = (page) => {
    const { lang, dataset } = page.documentElement;
    const files = all("script[src], [rel=stylesheet]", page).map((tag) => tag.outerHTML);
    return [[lang, dataset.release, dataset.player].join(), ...files];
  };
  const ours = traits(document);
  return "slot" in next.documentElement.dataset && traits(next).every((t) => ours.includes(t));
}
