// The script of every page that has none of its own.

import { locale, message } from "../lib/words.js";
import { signedInAccount } from "../lib/signed-in.js";
import { hasGuestPlayed, leaveToGuest, setAside } from "../records/handover.js";
import { removeSent } from "../records/puzzle-notes.js";
import { bindAccount } from "../widgets/account.js";
import { noteSigningOut } from "../widgets/syncing.js";

const deleted = document
  .querySelector("[data-deleted-account]")
  ?.getAttribute("data-deleted-account");
if (deleted) leaveToGuest(deleted);

const bringsGames = document.getElementById("brings-games");
if (bringsGames && hasGuestPlayed()) {
  bringsGames.hidden = false;
  bringsGames.querySelector("input")?.removeAttribute("disabled");
}

document.getElementById("sign-out")?.addEventListener("submit", () => {
  const leavesNothing = Boolean(document.querySelector("#leave-nothing:checked"));
  noteSigningOut(leavesNothing);
  if (!leavesNothing) return;
  setAside(signedInAccount(), true);
  removeSent(signedInAccount());
});
// On a first visit the server knows no time zone.
for (const time of document.querySelectorAll("time[data-local]")) {
  const moment = new Date(time.getAttribute("datetime") ?? "");
  const written = moment.toLocaleString(locale(), {
    dateStyle: "long",
    timeStyle: "short",
    numberingSystem: "latn",
  });
  time.textContent = message("%(moment)s, your time", { moment: written });
}
bindAccount();
