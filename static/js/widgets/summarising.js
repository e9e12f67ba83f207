// Starts the script that has finished games summarised. It is loaded only when it has work.

import { signedInAccount } from "../lib/signed-in.js";
import { KEYS } from "../lib/storage-keys.js";
import { keys } from "../lib/storage.js";

// The result card and a new page's own requests go first.
const AFTER_MS = 2000;

/** @returns {() => void} looks for work soon */
export function createSummarising() {
  let timer = 0;

  function lookIn(ms = AFTER_MS) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!navigator.onLine || !(signedInAccount() || keys(KEYS.summaryDue()).length)) return;
      import(document.body.dataset.summariesScript ?? "").then(
        (script) => script.summarise(lookIn),
        () => {}, // The next page tries again.
      );
    }, ms);
  }

  return lookIn;
}
