// The pages that the service worker keeps, and the address under which each is kept.

/** @typedef {{ url: string, source: string }} Wanted a page, and where to fetch its copy */

/** @type {Record<string, string>} */
const DEFAULTS = { draw: "1", rules: "standard", scoring: "points", challenge: "none" };

/**
 * One address for all the ways to spell a page: its path, and the options that are no default.
 * @param {URL} url
 */
export function pageKey({ pathname, searchParams }) {
  const changed = Object.entries(DEFAULTS).flatMap(([name, usual]) => {
    const value = searchParams.getAll(name).at(-1) ?? usual;
    return value === usual ? [] : [[name, value]];
  });
  return `${pathname}${changed.length ? "?" : ""}${new URLSearchParams(changed)}`;
}

/** @param {string} address */
export async function isKept(address) {
  const key = pageKey(new URL(address, location.href));
  return Boolean(await globalThis.caches?.match(key, { ignoreVary: true }).catch(() => null));
}
