// Hides the page's own table when another will take its place. table/start.js ends that.

import { forAccount, KEYS } from "../lib/storage-keys.js";
import { stored } from "./stored.js";

/**
 * A daily that was won comes back. Another finished game does so only on a reload.
 * @param {HTMLElement} root
 */
export function hideTableIfSaved(root) {
  const { slot, player } = root.dataset;
  if (!slot) return;
  // The kept copy of a page that deals afresh has no cards of its own.
  if ("copy" in root.dataset && /^(random|winnable|practice)/.test(slot))
    root.classList.add("restoring");
  const saved = stored(forAccount(KEYS.game(slot), player)) ?? stored(KEYS.game(slot));
  if (!saved || "handedOver" in root.dataset) return;
  if (new URLSearchParams(location.search).has("new")) return;
  const isWonDaily = saved.record?.kind === "daily" && saved.record.result === "won";
  if (saved.over && !isWonDaily && root.dataset.visit === "navigate") return;
  root.classList.add("restoring");
  root.dataset.resumes = "";
}

/** @param {HTMLElement} root */
export function holdTableWhileRestoring(root) {
  if (!root.classList.contains("restoring")) return;
  const watcher = new MutationObserver(hold);
  watcher.observe(root, { childList: true, subtree: true });
  hold();

  function hold() {
    const table = document.getElementById("table");
    if (!table) return;
    table.inert = true;
    // They describe the opening deal, not the game that is coming.
    const { status, moves, actions, score } = table.dataset;
    const withheld = { status, moves, actions, score };
    table.dataset.withheld = JSON.stringify(withheld);
    for (const name of Object.keys(withheld)) delete table.dataset[name];
    watcher.disconnect();
  }
}
