// What the scripts of the review page share.

import { byId } from "../stats/elements.js";

/** Each spell of work replaces this element. */
export const review = () => byId("review");

/** @param {string | null | undefined} text */
export function announce(text) {
  if (text && byId("announcer").textContent !== text) byId("announcer").textContent = text;
}

/** @param {string} text empty once all is well again */
export function complain(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

/**
 * Keep fields in the tab's history. That also makes a reload a plain GET, with no warning.
 * @param {Record<string, string>} fields
 */
export function remember(fields) {
  try {
    history.replaceState({ review: { ...history.state?.review, ...fields } }, "", location.href);
  } catch {
    // Safari rations these calls. A later one will get through.
  }
}
