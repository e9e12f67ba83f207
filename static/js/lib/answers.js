// Tells the site's answers from the pages of a proxy or a Wi-Fi network, whatever their status.

/** offline/signature.py sets it. */
const SIGNATURE = "Solitaire-Answer";

/** On a request for a table's page that is no navigation. The service worker answers it like one. */
export const IN_PLACE = "In-Place";

/** @param {Response} response */
export const isOurs = (response) => response.headers.has(SIGNATURE);

/**
 * Like `fetch`, but somebody else's answer rejects, as having no connection does. The answer is in
 * this page's language, unless it is another page.
 * @param {RequestInfo | URL} url
 * @param {RequestInit} [options]
 */
export async function fetchOurs(url, options) {
  const headers = new Headers(options?.headers);
  // The service worker, which has no document, shares this file.
  const { lang } = /** @type {any} */ (globalThis).document.documentElement;
  if (!headers.has(IN_PLACE)) headers.set("Page-Language", lang);
  const response = await fetch(url, { ...options, headers });
  if (!isOurs(response)) throw new TypeError("The site did not answer.");
  return response;
}
