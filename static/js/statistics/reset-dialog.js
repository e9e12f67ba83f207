// The dialog that resets the statistics, after offering an export.

import { byId, setTexts } from "../lib/dom.js";
import { signedInAccount } from "../lib/signed-in.js";
import { message, plural, sentences } from "../lib/words.js";
import { finishedGames, resetAccount, resetOutsideAccounts } from "../records/reset.js";
import { keepHighestLevel } from "../records/rewards.js";
import { allRecords, Refusal } from "../records/store.js";
import { syncAllSummaries } from "../widgets/summary-account.js";
import { connectionTo } from "../widgets/syncing.js";
import { download, say } from "./transfer.js";

/** @import { Sync } from "../widgets/account.js" */

const NOT_RESET = message("Nothing was reset.");

/** @param {Sync} sync */
export function bindReset(sync) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("reset-dialog"));
  /** The finished games in the file that this dialog has made. @type {Set<string> | null} */
  let exported = null;

  byId("reset").addEventListener("click", () => {
    exported = null;
    tell("");
    count();
    dialog.showModal();
    void sync().then(count);
  });

  onPress("reset-export", async () => {
    await sync();
    await syncAllSummaries();
    exported = new Set(finishedGames().cleared.map(({ id }) => id));
    tell(download());
  });

  onPress("reset-now", async () => {
    tell(message("Resetting…"));
    const trouble = await sync();
    if (trouble) throw new Refusal(sentences(NOT_RESET, trouble.text));
    const { cleared } = finishedGames();
    if (exported && !cleared.every(({ id }) => exported?.has(id))) {
      exported = null;
      const late = message("More games have come since your export. Export again to keep them.");
      throw new Refusal(sentences(NOT_RESET, late));
    }
    keepHighestLevel(allRecords());
    if (signedInAccount()) await resetOnTheServer();
    resetOutsideAccounts(cleared);
    const isBehind = await sync();
    dialog.close();
    byId("import").focus();
    say(
      isBehind
        ? message("Your account is reset. This browser will follow when it can reach the server.")
        : message("Your statistics are reset. Importing an export brings its games back."),
    );
  });

  async function resetOnTheServer() {
    const trouble = await resetAccount(connectionTo("reset-statistics"));
    if (!trouble) return;
    await sync();
    throw new Refusal(
      trouble.kind === "no-answer"
        ? message("The server did not answer. If your games are still here later, try again.")
        : sentences(NOT_RESET, trouble.text),
    );
  }

  /**
   * @param {string} id of a button
   * @param {() => Promise<void>} work one at a time
   */
  function onPress(id, work) {
    byId(id).addEventListener("click", async () => {
      if (dialog.ariaBusy) return;
      dialog.ariaBusy = "true";
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // The dialog may have been closed while it waited.
        (dialog.open ? tell : say)(error.message, "error");
      } finally {
        dialog.ariaBusy = null;
        count();
      }
    });
  }
}

function count() {
  const { cleared, left } = finishedGames();
  setTexts({
    "reset-count": plural(
      "Your %(count)s finished game, with its stars, bests, streaks and level.",
      "Your %(count)s finished games, with their stars, bests, streaks and level.",
      cleared.length,
    ),
    "reset-left": plural(
      "%(count)s game belongs to an account. Sign in to reset it.",
      "%(count)s games belong to an account. Sign in to reset them.",
      left.length,
    ),
  });
  byId("reset-left").hidden = !left.length;
  byId("reset-goes").hidden = byId("reset-now").hidden = !cleared.length;
}

/** @param {string} text */
function tell(text, className = "") {
  Object.assign(byId("reset-said"), { textContent: text, className });
}
