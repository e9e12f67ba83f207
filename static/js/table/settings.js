// The player's settings. early/main.js applies the stored looks before the first paint.

import { one } from "../lib/dom.js";
import { applyLooks } from "../lib/looks.js";
import { remember } from "../lib/remembered-form.js";
import { KEYS } from "../lib/storage-keys.js";

/** @returns {Record<string, string | boolean>} the settings, which are kept up to date */
export function bindSettings() {
  /** @type {Record<string, string | boolean>} */
  const settings = {};

  remember(one("#preferences"), KEYS.settings, (choices) => {
    Object.assign(settings, choices);
    applyLooks(choices);
  });
  return settings;
}
