// The script of every page that has none of its own.

import { forget } from "../records/ledger.js";
import { bindAccount } from "../widgets/account.js";

const deleted = document.querySelector("[data-deleted-account]");
if (deleted) forget(deleted.getAttribute("data-deleted-account") ?? "");
bindAccount();
