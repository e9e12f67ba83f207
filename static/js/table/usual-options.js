// The options that the player last chose, which the home page opens. They are in a cookie, so that
// the server can deal them at once.

import { cookie, setCookie } from "../lib/cookies.js";
import { COOKIES, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";

export const usualOptions = () => new URLSearchParams(cookie(COOKIES.options));

/** @param {import("../lib/options.js").Options} options */
export function rememberOptions(options) {
  setCookie(COOKIES.options, `${new URLSearchParams(options)}`);
  // New game proposes the limit for Vegas, which is therefore no choice unless it was pressed.
  const pressed = read(KEYS.choices);
  const passes = options.scoring === "vegas" ? pressed?.passes : options.passes;
  write(KEYS.choices, { ...pressed, ...options, passes });
}

/** Safari drops a script's cookie after a week. */
export function renewUsualOptions() {
  const usual = cookie(COOKIES.options);
  if (usual) setCookie(COOKIES.options, usual);
}
