// The player's settings. early.js applies the stored looks before the first paint.

import { one, root } from "./page.js";
import { remember } from "./remembered-form.js";

const LOOKS = ["theme", "felt", "back", "leftHanded", "fourColours", "calm"];

/** @type {Record<string, string | boolean>} */
export const settings = {};

remember(one("#preferences"), "settings", (choices) => {
  Object.assign(settings, choices);
  for (const name of LOOKS) {
    if (choices[name]) root.dataset[name] = `${choices[name]}`;
    else delete root.dataset[name];
  }
});
