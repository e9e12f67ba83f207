// The options that the player last chose, which the home page opens. They are in a cookie, so that
// the server can deal them at once.

import { OPTION_DEFAULTS } from "../lib/kept-pages.js";
import { read, write } from "../lib/storage.js";

/** @param {URLSearchParams | string} options */
const setCookie = (options) =>
  (document.cookie = `options=${options}; path=/; max-age=31536000; samesite=lax`);

/** @returns {string} like `draw=3&rules=classic` */
export const usualOptions = () => /(?:^|; )options=([\w=&-]*)/.exec(document.cookie)?.[1] ?? "";

/** @param {URLSearchParams | FormData} chosen */
export function rememberOptions(chosen) {
  const options = Object.entries(OPTION_DEFAULTS).map(([name, usual]) => [
    name,
    `${chosen.get(name) ?? usual}`,
  ]);
  setCookie(new URLSearchParams(options));
  write("choices", { ...read("choices"), ...Object.fromEntries(options) });
}

/** Safari drops a script's cookie after a week. */
export function renewUsualOptions() {
  if (usualOptions()) setCookie(usualOptions());
}
