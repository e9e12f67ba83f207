// The review lives in the tab's history. That also makes a reload a plain GET, with no warning.

/** @returns {Record<string, string>} */
export const remembered = () => history.state?.review ?? {};

/** @param {Record<string, string>} fields */
export function remember(fields) {
  try {
    history.replaceState({ review: { ...remembered(), ...fields } }, "", location.href);
  } catch {
    // Safari rations these calls. A later one will get through.
  }
}
