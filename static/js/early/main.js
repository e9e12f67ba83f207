// Runs before the first paint of every page, so that nothing wrong is shown even for a frame.

import { applyLooks } from "../lib/looks.js";
import { KEYS } from "../lib/storage-keys.js";
import { holdInput } from "./held-input.js";
import { guardHtmx } from "./htmx-guard.js";
import { reloadOnNewLanguage } from "./language.js";
import { hideTableIfSaved, holdTableWhileRestoring } from "./saved-table.js";
import { stored } from "./stored.js";
import { correctTheDay, keepTimeZone } from "./today.js";

const root = document.documentElement;
root.classList.add("scripted");
applyLooks(stored(KEYS.settings) ?? {});
guardHtmx();
reloadOnNewLanguage();
// The first use of `Intl` is slow, and a table needs it only for the next visit.
if (root.dataset.slot) addEventListener("load", () => setTimeout(keepTimeZone, 200));
else keepTimeZone();
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
prepare(visit?.type ?? "navigate");
// table/dealer.js puts later pages into this document.
document.addEventListener("table-arrived", (/** @type {any} */ event) => prepare(event.detail));

/** @param {string} how the page was reached, as the browser names a navigation's type */
function prepare(how) {
  root.dataset.visit = how;
  if (root.dataset.slot) holdInput();
  correctTheDay(root);
  hideTableIfSaved(root);
  holdTableWhileRestoring(root);
}
