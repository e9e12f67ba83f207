import { forget } from "./ledger.js";

forget(document.getElementById("deleted-account")?.dataset.key ?? "");
