// Reloads the rank beside the table whenever what it says of the game may have changed.

import { byId } from "../lib/dom.js";
import { signedInAccount } from "../lib/signed-in.js";
import { cardsOf, wasStudied } from "../records/studied.js";
import { showOwnBest } from "../widgets/own-best.js";

/** @import { Page } from "./page.js" */

const DAY_MS = 86_400_000;
/** A date is over everywhere at noon UTC. The seconds allow for a clock that is fast. */
const DATE_CLOSES_MS = DAY_MS / 2 + 5000;

/** @param {Page} page */
export function bindRank({ root, table, session }) {
  const aside = byId("rank");
  let described = "";

  function refresh() {
    const { id = "", status, unranked } = table.dataset;
    const game = [id, status, unranked].join();
    if (!session.isSettled() || game === described) return;
    described = game;
    const studied = wasStudied(cardsOf(root.dataset.slot) ?? id);
    aside.setAttribute("hx-vals", JSON.stringify(studied ? { studied } : {}));
    aside.dispatchEvent(new Event("refresh"));
  }

  /** The attempt may have been begun or helped in another tab, or on another device. */
  function askAgain() {
    if (!described || document.hidden || table.dataset.status !== "playing") return;
    described = "stale";
    refresh();
  }

  function awaitClosing() {
    const wait = DAY_MS - ((Date.now() - DATE_CLOSES_MS) % DAY_MS);
    setTimeout(() => (askAgain(), awaitClosing()), wait);
  }

  // htmx starts in a later task, and would miss the first refresh.
  htmx.process(aside);
  aside.addEventListener("htmx:after:settle", showOwnBest);
  session.on("settled", (isSettled) => isSettled && refresh());
  if (!signedInAccount()) return;
  addEventListener("focus", askAgain);
  document.addEventListener("visibilitychange", askAgain);
  awaitClosing();
}
