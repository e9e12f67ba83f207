// The leaderboard page.

import { bindAccount } from "../widgets/account.js";
import { showOwnBest } from "../widgets/own-best.js";

showOwnBest();
bindAccount();
