// Runs before the first paint of every page, so that nothing wrong is shown even for a frame.

import { applyLooks } from "../lib/looks.js";
import { KEYS } from "../lib/storage-keys.js";
import { holdInput } from "./held-input.js";
import { guardHtmx } from "./htmx-guard.js";
import { hideTableIfSaved, holdTableWhileRestoring } from "./saved-table.js";
import { stored } from "./stored.js";
import { correctTheDay, keepTimeZone } from "./today.js";

const root = document.documentElement;
root.classList.add("scripted");
applyLooks(stored(KEYS.settings) ?? {});
guardHtmx();
if (root.dataset.slot) holdInput();
// Only the next visit needs it, and the first use of `Intl` is slow.
addEventListener("load", () => setTimeout(keepTimeZone, 200));
correctTheDay(root);
hideTableIfSaved(root);
holdTableWhileRestoring(root);
