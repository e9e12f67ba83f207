// Runs on every page of a signed-in player, and keeps their records in step with the server's.

import { onRecord } from "../stats/records.js";
import { accounts, claim, guestGames, setAside } from "./ledger.js";
import { sync } from "./sync.js";

const { key: account = "", csrf = "" } = document.getElementById("account")?.dataset ?? {};
const guestHistory = document.getElementById("guest-history");
let queue = Promise.resolve("");

/** One sync at a time. Resolves to what went wrong, or to nothing. */
async function syncInTurn() {
  const trouble = await (queue = queue.then(() => sync(account, csrf)));
  const state = document.getElementById("sync-state");
  if (state) state.textContent = trouble || "This browser is up to date.";
  return trouble;
}

/** @param {HTMLElement} offer */
function offerGuestGames(offer) {
  const ids = guestGames();
  const [sentence, actions] = offer.querySelectorAll("p");
  const games = ids.length === 1 ? "1 game" : `${ids.length.toLocaleString("en")} games`;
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
if (guestHistory) offerGuestGames(guestHistory);
syncInTurn();
