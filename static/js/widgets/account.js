// Keeps a signed-in player's records in step with the server's. Every page binds it.

import { message } from "../lib/words.js";
import { accounts, claim, setAside } from "../records/ledger.js";
import { onRecord } from "../records/store.js";
import { sync } from "../records/sync.js";
import { offerGuestGames } from "./guest-games.js";

/** @param {import("./guest-games.js").Remark} [remark] shows a passing line on the page */
export function bindAccount(remark) {
  const { account, csrf = "", syncUrl: url = "" } = document.body.dataset;
  if (!account) return;
  let queue = Promise.resolve("");

  /** One sync at a time. Resolves to what went wrong, or to nothing. */
  const syncInTurn = async () => {
    const trouble = await (queue = queue.then(() => sync({ account, csrf, url })));
    const state = document.getElementById("sync-state");
    if (state) state.textContent = trouble || message("This browser is up to date.");
    return trouble;
  };

  onRecord((record, source) => {
    if (source !== "played") return;
    claim(account, [record.id]);
    syncInTurn();
  });
  addEventListener("online", syncInTurn);
  document.addEventListener("visibilitychange", () => document.hidden || syncInTurn());
  document.getElementById("sign-out")?.addEventListener("submit", () => {
    if (document.querySelector("#leave-nothing:checked")) setAside(account);
  });
  const offerAnew = offerGuestGames(account, syncInTurn, remark);
  const others = accounts().filter((other) => other !== account);
  // The first exchange may find that one of them is deleted.
  syncInTurn().then(() => others.length && offerAnew());
}
