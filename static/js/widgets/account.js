// Keeps a signed-in player's records in step with the server's. Every page binds it.

import { counted } from "../lib/format.js";
import { accounts, claim, guestGames, setAside } from "../records/ledger.js";
import { onRecord } from "../records/store.js";
import { sync } from "../records/sync.js";

export function bindAccount() {
  const { account, csrf = "", syncUrl: url = "" } = document.body.dataset;
  if (!account) return;
  let queue = Promise.resolve("");

  /** One sync at a time. Resolves to what went wrong, or to nothing. */
  const syncInTurn = async () => {
    const trouble = await (queue = queue.then(() => sync({ account, csrf, url })));
    const state = document.getElementById("sync-state");
    if (state) state.textContent = trouble || "This browser is up to date.";
    return trouble;
  };

  for (const other of accounts()) if (other !== account) setAside(other);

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
  const offer = document.getElementById("guest-history");
  if (offer) offerGuestGames(offer, account, syncInTurn);
  syncInTurn();
}

/**
 * @param {HTMLElement} offer
 * @param {string} account
 * @param {() => Promise<string>} syncInTurn
 */
function offerGuestGames(offer, account, syncInTurn) {
  const ids = guestGames();
  const [sentence, actions] = offer.querySelectorAll("p");
  const games = counted(ids.length, "game");
  offer.hidden = ids.length === 0;
  sentence.textContent =
    `This browser holds ${games} from outside your account. ` +
    "Added games count for your streak and level, never for a rank.";
  offer.querySelector("button")?.addEventListener("click", async () => {
    actions.hidden = true;
    sentence.tabIndex = -1;
    sentence.focus();
    claim(account, ids);
    sentence.textContent = (await syncInTurn()) || `Added ${games} to your account.`;
  });
}
