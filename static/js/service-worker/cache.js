// The cache of one release: its files, and copies of pages that name no other release's files.

import { CACHES } from "../lib/storage-keys.js";

/** @import { Wanted } from "../lib/kept-pages.js" */
/** @import { OptionSpelling } from "../lib/options.js" */
/** @import { Site } from "./main.js" */
/** @typedef {{ pages: Wanted[], underWay: string[], usual?: string }} Index the pages are the latest first */

const { prefix: PREFIX, index: INDEX } = CACHES;
/** On each copy: the languages that the browser asked for. */
const ASKED_FOR = "Asked-Languages";
const PAGES_KEPT = 24;
const FRESH_MS = 12 * 3600_000;
const PREPARING_TRIES = 6;

/**
 * @param {Site} site
 * @param {OptionSpelling} options
 */
export function openReleaseCache(site, { pageKey }) {
  const name = PREFIX + site.release;
  const ownPages = site.pages.map((url) => ({ url, source: url }));
  const keyOf = (/** @type {string} */ url) => pageKey(new URL(url, location.href));
  /** Rises when the pages are forgotten, so that a copy that was on its way is dropped too. */
  let generation = 0;
  /** The pages were made for another player, and the cache has yet to let go of them. */
  let areOutdated = false;
  /** Changes to the index take turns. @type {Promise<unknown>} */
  let indexing = Promise.resolve();

  /** That of the latest page. An account's may be changed on another device. */
  let language = site.language;

  /** @param {Response} page */
  const noteLanguage = (page) => void (language = page.headers.get("Content-Language") ?? language);

  /**
   * False too once the browser asks for other languages than when the copy was made.
   * @param {Response} copy
   */
  const isInLanguage = ({ headers }) =>
    headers.get("Content-Language") === language &&
    headers.get(ASKED_FOR) === `${navigator.languages}`;

  /** @param {string} key */
  const match = async (key) => caches.match(key, { cacheName: name, ignoreVary: true });

  /**
   * A cache that fails, as Safari's may, counts as empty.
   * @param {string} key
   */
  const find = async (key) =>
    areOutdated && !site.assets.includes(key) ? undefined : match(key).catch(() => undefined);

  /**
   * @param {Response | undefined} stored
   * @returns {Promise<Index>}
   */
  const indexIn = async (stored) => (await stored?.json()) ?? { pages: [], underWay: [] };
  const findIndex = () =>
    match(INDEX)
      .then(indexIn)
      .catch(() => indexIn(undefined));

  /**
   * @param {Wanted} wanted
   * @returns {Promise<number>} the status; 409 if the page is of another release
   */
  async function fetchCopy({ url, source }) {
    const began = generation;
    const response = await fetch(source, { headers: { "Offline-Copy": "1" } });
    if (response.status !== 200) return response.status;
    const [text, headers] = [await response.text(), new Headers(response.headers)];
    if (!text.includes(`data-release="${site.release}"`)) return 409;
    headers.set(ASKED_FOR, `${navigator.languages}`);
    const cache = await caches.open(name);
    if (began !== generation) return 200;
    noteLanguage(response);
    await cache.put(keyOf(url), new Response(text, { headers }));
    return 200;
  }

  /**
   * @param {Wanted} wanted
   * @param {boolean} evenIfFresh
   */
  async function refresh(wanted, evenIfFresh) {
    const copy = await find(keyOf(wanted.url));
    const ageMs = Date.now() - Date.parse(copy?.headers.get("Date") ?? "");
    const isFresh = ageMs < FRESH_MS || wanted.url.startsWith(site.lessons);
    if (!evenIfFresh && copy && isFresh && isInLanguage(copy)) return;
    // A date that nobody has opened yet answers 202 while it is being solved.
    for (let tries = 0; tries < PREPARING_TRIES && (await fetchCopy(wanted)) === 202; tries++) {
      await new Promise((wake) => setTimeout(wake, 1500));
    }
  }

  /** @param {Index} latest */
  async function addToIndex({ pages, underWay, usual }) {
    const cache = await caches.open(name);
    const isNew = (/** @type {Wanted} */ old) =>
      !pages.some(({ url }) => keyOf(url) === keyOf(old.url));
    const all = [...pages, ...(await findIndex()).pages.filter(isNew)];
    await cache.put(INDEX, Response.json({ pages: all.slice(0, PAGES_KEPT), underWay, usual }));
    await Promise.all(
      all.slice(PAGES_KEPT).map(({ url }) => cache.delete(keyOf(url), { ignoreVary: true })),
    );
  }

  async function forgetPages() {
    generation++;
    areOutdated = true;
    const cache = await caches.open(name);
    const isPage = (/** @type {Request} */ { url }) =>
      ![...site.assets, INDEX].includes(new URL(url).pathname);
    await Promise.all((await cache.keys()).filter(isPage).map((page) => cache.delete(page)));
    areOutdated = false;
  }

  return {
    find,
    isInLanguage,
    noteLanguage,
    /** Everything that the last release kept, or an error, and then that release stays in use. */
    async fill() {
      const index = await indexIn(await caches.match(INDEX));
      await (await caches.open(name)).addAll(site.assets);
      const statuses = await Promise.all([...ownPages, ...index.pages].map(fetchCopy));
      if (statuses.some((status) => status >= 409)) throw new Error("A page could not be kept.");
      await addToIndex(index);
    },
    async dropOtherReleases() {
      const others = (await caches.keys()).filter(
        (other) => other.startsWith(PREFIX) && other !== name,
      );
      await Promise.all(others.map((other) => caches.delete(other)));
    },
    /** @param {Index & { refreshesFirst: boolean }} asked */
    async update(asked) {
      if (areOutdated) await forgetPages();
      await (indexing = indexing.then(() => addToIndex(asked)).catch(() => {}));
      const pages = [...asked.pages, ...ownPages];
      await Promise.allSettled(
        pages.map((wanted, i) => refresh(wanted, asked.refreshesFirst && !i)),
      );
    },
    forgetPages,
    /** The query of the options that the player last chose. */
    usualQuery: async () => (await findIndex()).usual ?? "",
    /** @param {string} key */
    isUnderWay: async (key) => (await findIndex()).underWay.map(keyOf).includes(key),
  };
}
