// Full screen. Where the browser has none to give, as on an iPhone, the page still clears itself.

import { all } from "../lib/dom.js";
import { message } from "../lib/words.js";

/** @import { Page } from "./page.js" */

/**
 * @param {Page} page
 * @returns {() => void} leaves full screen
 */
export function bindFullScreen({ root }) {
  /** @param {boolean} full */
  function showFull(full) {
    root.toggleAttribute("data-full", full);
    for (const label of all("[data-full-screen] span"))
      label.textContent = full ? message("Leave full screen") : message("Full screen");
    if (full) scrollTo(0, 0);
  }

  function leaveFullScreen() {
    showFull(false);
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  for (const button of all("[data-full-screen]")) {
    button.addEventListener("click", () => {
      if ("full" in root.dataset) return leaveFullScreen();
      showFull(true);
      root.requestFullscreen?.().catch(() => {});
    });
  }
  document.addEventListener("fullscreenchange", () =>
    showFull(document.fullscreenElement !== null),
  );
  // The last table may have been in full screen.
  if ("full" in root.dataset) showFull(true);
  return leaveFullScreen;
}
