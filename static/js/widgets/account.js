// Keeps a signed-in player's records in step with the server's, and has anybody's finished games
// summarised. Every page binds it.

import { cookie, removeCookie } from "../lib/cookies.js";
import { signedInAccount } from "../lib/signed-in.js";
import { COOKIES } from "../lib/storage-keys.js";
import { takeFromGuest } from "../records/handover.js";
import { claim, ownerOf } from "../records/ledger.js";
import { onRecord } from "../records/store.js";
import { syncRecords } from "../records/sync.js";
import { offerGuestGames } from "./guest-games.js";
import { syncPuzzles } from "./puzzle-account.js";
import { createSummarising } from "./summarising.js";
import { createSync, followSession, hasFailed, tellBy } from "./syncing.js";

/** @typedef {ReturnType<typeof createSync>} Sync for a guest it sends no record */

/**
 * @param {import("./syncing.js").Remark} [remark] shows a passing line on the page
 * @returns {Sync}
 */
export function bindAccount(remark) {
  const account = signedInAccount();
  const syncGames = createSync("records", syncRecords);
  const summarise = createSummarising();
  const sync = () => (hasFailed("puzzles") && syncPuzzles(), syncGames().finally(summarise));
  tellBy(remark);
  followSession();
  onRecord(({ id }, source) => {
    // A game's last moves may be confirmed after its player has signed out.
    const owner = source === "played" && (ownerOf(id) ?? account);
    if (owner) claim(owner, [id]);
    if (owner === account) sync();
  });

  if (account && cookie(COOKIES.bringsGames) === account) {
    takeFromGuest(account);
    removeCookie(COOKIES.bringsGames);
    syncPuzzles();
  }
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  // The first exchange may find that another account is deleted, and its games a guest's.
  sync().then(account ? offerGuestGames(account, sync) : null);
  return sync;
}
