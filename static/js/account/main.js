// The script of every page that has none of its own.

import { locale, message } from "../lib/words.js";
import { GUEST, handOver, removeSent } from "../records/puzzle-notes.js";
import { leaveToGuest } from "../records/sync.js";
import { bindAccount } from "../widgets/account.js";
import { puzzleOwner } from "../widgets/puzzle-account.js";

const deleted = document
  .querySelector("[data-deleted-account]")
  ?.getAttribute("data-deleted-account");
if (deleted) {
  leaveToGuest(deleted);
  handOver(deleted, GUEST);
}
document.getElementById("sign-out")?.addEventListener("submit", () => {
  if (document.querySelector("#leave-nothing:checked")) removeSent(puzzleOwner());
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
