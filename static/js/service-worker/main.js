// The service worker: keeps one release's files and a few pages, and answers from them.
// docs/offline.md says which request is answered how.

import { IN_PLACE, isOurs } from "../lib/answers.js";
import { localDay } from "../lib/dates.js";
import { createOptions } from "../lib/options.js";
import { openReleaseCache } from "./cache.js";

/**
 * What /service-worker.js says of the site.
 * @typedef {object} Site
 * @property {string} release
 * @property {string} language
 * @property {string[]} assets
 * @property {string[]} pages those that every visitor gets
 * @property {string} today
 * @property {string} winnable
 * @property {string} offline
 * @property {string} account
 * @property {string} groups
 * @property {string} chooseLanguage
 * @property {string} lessons the pages under it are many and do not age, so they are fetched once
 * @property {import("../lib/options.js").Registry} registry
 */

const worker = /** @type {ServiceWorkerGlobalScope & { site: Site }} */ (
  /** @type {unknown} */ (self)
);
const { site } = worker;
const options = createOptions(site.registry);
const cache = openReleaseCache(site, options);
const PATIENCE_MS = 3000;
// These deal the same cards at every visit.
const SAME_CARDS = /\/(\d{4}-\d\d-\d\d|deal\/\w+)$/;

worker.addEventListener("install", (event) => {
  event.waitUntil(cache.fill().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(cache.dropOtherReleases().finally(() => worker.clients.claim()));
});
worker.addEventListener("message", (event) => event.waitUntil(cache.update(event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.pathname === site.chooseLanguage) {
    event.respondWith(changeLanguage(request));
  } else if (request.method !== "GET") {
    // A copy is made for whoever was signed in, and has a member's script only if they were one.
    const mayJoin = url.pathname.startsWith(site.groups) && !url.pathname.includes("/settings");
    const mayChangePlayer = mayJoin || url.pathname.startsWith(site.account);
    if (request.mode === "navigate" && mayChangePlayer) event.waitUntil(cache.forgetPages());
  } else if (request.mode === "navigate" || request.headers.has(IN_PLACE)) {
    const { pathname } = url;
    if (pathname === "/" || pathname.startsWith(site.today) || pathname.startsWith(site.account))
      event.respondWith(page(request, url));
  } else if (site.assets.includes(url.pathname)) {
    event.respondWith(cache.find(url.pathname).then((found) => found ?? fetch(request)));
  }
});

/**
 * With no connection the language stays as it was, and so do the kept pages.
 * @param {Request} request
 */
async function changeLanguage(request) {
  const answer = await answerOrStandIn(request, undefined);
  if (answer.type === "opaqueredirect") await cache.forgetPages().catch(() => {});
  return answer;
}

/**
 * @param {Request} request
 * @param {URL} url
 * @returns {Promise<Response>}
 */
async function page(request, url) {
  const isHome = url.pathname === "/" || url.pathname === site.today;
  const hasOptions = options.areNamedIn(url.searchParams);
  const query = isHome && !hasOptions ? await cache.usualQuery() : url.search;
  const asked = isHome ? new URL(site.today + localDay() + query, url) : url;
  const [key, wantsNewDeal] = [options.pageKey(asked), url.searchParams.has("new")];
  const isOnlyRead =
    SAME_CARDS.test(asked.pathname) || (!wantsNewDeal && (await cache.isUnderWay(key)));
  const canDeal = SAME_CARDS.test(asked.pathname) || url.pathname === site.winnable;
  const copy = wantsNewDeal && !canDeal ? undefined : await cache.find(key);
  if (copy && url.pathname === "/") return Response.redirect(site.today + url.search);
  // A copy in another language is shown only if the site cannot be reached.
  if (copy && isOnlyRead && cache.isInLanguage(copy)) return copy;
  const answer = answerOrStandIn(request, copy);
  if (!copy || !cache.isInLanguage(copy)) return answer;
  return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

/**
 * @param {Request} request
 * @param {Response | undefined} copy
 */
async function answerOrStandIn(request, copy) {
  const answer = await fetch(request).catch(() => null);
  if (answer?.ok) cache.noteLanguage(answer);
  if (answer && answer.status < 500) return answer;
  // The site's own error page says more than the offline page, and so does a table that is on show.
  const isTold = (answer && isOurs(answer)) || request.headers.has(IN_PLACE);
  const standIn = copy ?? (isTold ? answer : await cache.find(site.offline));
  return standIn ?? answer ?? Response.error();
}
