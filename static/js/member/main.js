// What every page loads for a group's member, and for nobody else. It has no messages of its own:
// the server's answers hold its words.

import { claim, ownerOf } from "../records/ledger.js";
import { onRecord } from "../records/store.js";
import { bindUnsentGames } from "../widgets/unsent-games.js";
import { createReporter } from "./reporter.js";

export { bindTable } from "./table.js";

if (!document.documentElement.dataset.slot) {
  const reporter = createReporter({
    onAnswer(isChanged) {
      reporter.arrangeSlots();
      if (isChanged && document.querySelector("[data-standings]")) location.reload();
    },
  });
  // The visitor may have just joined.
  reporter.report({ asks: location.pathname.startsWith(reporter.folder) });
  if (reporter.awaitsMoves()) {
    bindUnsentGames({ tell() {} });
    onRecord(({ id }) => {
      // The page's own script does not hear of this record, which its account must have again.
      const owner = ownerOf(id);
      if (owner) claim(owner, [id]);
      setTimeout(reporter.report);
    });
  }
}
