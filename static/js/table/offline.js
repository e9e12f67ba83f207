// Has the service worker keep what this player needs to play with no connection.

import { parseTable } from "../board/read.js";
import { fetchOurs } from "../lib/answers.js";
import { dayNumber, dayOf, localDay } from "../lib/dates.js";
import { all, byId } from "../lib/dom.js";
import { canGoOn } from "../model/layout.js";
import { savedGames } from "../records/saved-games.js";
import { addSpareDeals, lacksSpareDeals } from "../records/spare-deals.js";
import { tellServerTheGrade, usualGrade } from "./grade.js";
import { renewUsualOptions, usualOptions } from "./usual-options.js";

/** @import { Wanted } from "../lib/kept-pages.js" */
/** @import { Page } from "./page.js" */

// The first moves have the connection to themselves.
const AFTER_LOAD_MS = 700;
const GAMES_KEPT = 8;

export const addresses = () => byId("addresses").dataset;

/** @param {Page} page */
export function keepForOffline({ root, form, session, options }) {
  renewUsualOptions();
  setTimeout(tellServerTheGrade, AFTER_LOAD_MS);
  if (!root.dataset.release || !("serviceWorker" in navigator)) return;
  const {
    today,
    winnable,
    offline,
    query = "",
    dailyQuery,
    spareDeals: dealsUrl,
    serviceWorker = "",
  } = addresses();
  const spareSlot = (root.dataset.slot ?? "").replace(/^[^:]+/, "winnable");

  /**
   * Pages that deal afresh at each visit are kept without a game.
   * @param {string} url
   * @returns {Wanted}
   */
  function wanted(url) {
    const kind = url.match(/\/(random|winnable|practice)(\?.*)?$/)?.[0];
    return { url, source: kind ? offline + kind : url };
  }

  /** @param {boolean} refreshesThisPage */
  async function keepPages(refreshesThisPage) {
    const usual = options.query(options.forDaily(options.read(usualOptions())));
    const days = [localDay(), dayOf(dayNumber(localDay()) + 1)];
    const dailies = days.flatMap((day) =>
      [dailyQuery, usual].map((each) => `${today}${day}${each}`),
    );
    const underWay = savedGames().flatMap(({ url, over }) => (url && !over ? url : []));
    const urls = [
      form.dataset.url ?? "",
      ...dailies,
      ...(form.dataset.day ? all("#draws a").map((link) => link.getAttribute("href") ?? "") : []),
      winnable + query,
      ...underWay.slice(0, GAMES_KEPT),
    ];
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({
      pages: [...new Set(urls.map((url) => options.pageKey(new URL(url, location.href))))].map(
        wanted,
      ),
      underWay,
      usual,
      refreshesFirst: refreshesThisPage,
    });
  }

  async function keepDeals() {
    const grade = usualGrade();
    if (!lacksSpareDeals(spareSlot, grade)) return;
    const url = `${dealsUrl}${query}${query ? "&" : "?"}grade=${grade}`;
    /** @type {{ tables: string[] }} */
    const { tables } = await (await fetchOurs(url)).json();
    addSpareDeals(
      spareSlot,
      tables.flatMap((markup) => parseTable(markup, form.dataset) ?? []),
      grade,
    );
  }

  // A failure here costs nothing now, and the next visit or connection tries again.
  const keepAll = () =>
    Promise.allSettled([
      navigator.serviceWorker.register(serviceWorker),
      keepPages(true),
      keepDeals(),
    ]);
  const keepSoon = () => setTimeout(keepAll, AFTER_LOAD_MS);
  if (document.readyState === "complete") keepSoon();
  else addEventListener("load", keepSoon);
  addEventListener("online", keepSoon);
  session.on("connection", (isDown) => isDown || keepSoon());

  const isUnderWay = () => session.layout().begun && canGoOn(session.layout());
  let wasUnderWay = isUnderWay();
  session.on("settled", () => {
    if (wasUnderWay !== isUnderWay()) void keepPages(false);
    wasUnderWay = isUnderWay();
  });
}
