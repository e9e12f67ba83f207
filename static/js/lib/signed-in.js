// Who this page was made for.

/** The account's random key, or nothing for a guest. */
export const signedInAccount = () => globalThis.document?.documentElement.dataset.player ?? "";
