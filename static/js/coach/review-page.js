// What the scripts of the review page share.

/** @param {string} id */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** Each spell of work replaces this element. */
export const review = () => part("review");

/** @param {string | null | undefined} text */
export function announce(text) {
  if (text && part("announcer").textContent !== text) part("announcer").textContent = text;
}

/** @param {string} text empty once all is well again */
export function complain(text) {
  if (part("trouble").textContent !== text) part("trouble").textContent = text;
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
