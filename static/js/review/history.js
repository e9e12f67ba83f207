// The review lives in the tab's history. That also makes a reload a plain GET, with no warning.

/** @returns {Record<string, string>} */
export const remembered = () => history.state?.review ?? {};

/** @param {Record<string, string | undefined>} fields one that is undefined is forgotten */
export function remember(fields) {
  const kept = Object.entries({ ...remembered(), ...fields }).filter(
    ([, text]) => text !== undefined,
  );
  try {
    history.replaceState({ review: Object.fromEntries(kept) }, "", location.href);
  } catch {
    // Safari rations these calls. A later one will get through.
  }
}
