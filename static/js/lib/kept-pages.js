// The pages that the service worker keeps.

/** @typedef {{ url: string, source: string }} Wanted a page, and where to fetch its copy */

/** @param {string} key a `pageKey` of lib/options.js, which is how the server spells an address */
export async function isKept(key) {
  try {
    return Boolean(await caches.match(key, { ignoreVary: true }));
  } catch {
    return false;
  }
}
