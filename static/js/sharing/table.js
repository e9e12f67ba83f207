// The table page's Share and Replay buttons, and the result card's progress.
// What they need is fetched on first use, to keep the page light.

import { within } from "../table/page.js";
import { ask } from "../table/session.js";

/** @import {GameRecord} from "../stats/records.js" */

// Where an answer brings no link, the action was refused, and the table says why.
async function shareDeal() {
  const [{ link, words = "" }, { share }] = await Promise.all([ask("link"), import("./share.js")]);
  if (link) await share(words, link);
}

async function openReplay() {
  const { replay } = await ask("link:replay");
  if (replay) location.assign(replay);
}

/** @param {GameRecord} [record] */
async function fillResultCard(record) {
  const { showProgress } = await import("../stats/progress.js");
  showProgress(record);
}

document.addEventListener("click", (event) => {
  if (within(event, "[data-shares]")) void shareDeal();
  if (within(event, "[data-replays]")) void openReplay();
});
document.addEventListener("solitaire:result", (event) =>
  fillResultCard(/** @type {CustomEvent} */ (event).detail),
);
// A saved result can be restored before this script has arrived.
if (document.getElementById("progress")) void fillResultCard();
