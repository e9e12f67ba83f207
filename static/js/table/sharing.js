// The table page's Share and Replay buttons.

import { within } from "../lib/dom.js";
import { share } from "../lib/share.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindSharing({ session }) {
  // Where an answer brings no link, the action was refused, and the table says why.
  document.addEventListener("click", async (event) => {
    if (within(event, "[data-shares]")) {
      const asking = session.ask("link");
      await share(
        asking.then(({ link, words = "" }) => (link ? { text: words, url: link } : null)),
      );
    } else if (within(event, "[data-replays]")) {
      const { replay } = await session.ask("link:replay");
      if (replay) location.assign(replay);
    }
  });
}
