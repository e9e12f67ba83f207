// The script of every page that has none of its own.

import { leaveToGuest } from "../records/sync.js";
import { bindAccount } from "../widgets/account.js";

const deleted = document.querySelector("[data-deleted-account]");
if (deleted) leaveToGuest(deleted.getAttribute("data-deleted-account") ?? "");
// On a first visit the server knows no time zone.
for (const time of document.querySelectorAll("time[data-local]")) {
  const moment = new Date(time.getAttribute("datetime") ?? "");
  time.textContent = `${moment.toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" })}, your time`;
}
bindAccount();
