// The player's settings. early.js applies the stored looks before the first paint.

import { one } from "../lib/dom.js";
import { remember } from "../lib/remembered-form.js";

const LOOKS = ["theme", "felt", "back", "leftHanded", "fourColours", "calm", "largePrint", "thumb"];

/** @returns {Record<string, string | boolean>} the settings, which are kept up to date */
export function bindSettings() {
  const root = document.documentElement;
  /** @type {Record<string, string | boolean>} */
  const settings = {};

  remember(one("#preferences"), "settings", (choices) => {
    Object.assign(settings, choices);
    for (const name of LOOKS) {
      if (choices[name]) root.dataset[name] = `${choices[name]}`;
      else delete root.dataset[name];
    }
  });
  return settings;
}
