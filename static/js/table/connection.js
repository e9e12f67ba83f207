// Says when there is no connection, and why an input had no effect.

import { byId, html, setText } from "../lib/dom.js";
import { message } from "../lib/words.js";

/** @import { Trouble } from "../model/session.js" */
/** @import { Page } from "./page.js" */

/** @type {Record<Trouble, string>} */
const TROUBLES = {
  "needs-connection": message("That needs a connection."),
  "not-allowed": message("That is not possible here."),
  "not-yet": message("One moment: the table is waiting for the server."),
  "other-tab": message("This game is being played in another tab."),
  followed: message("This game went on in another tab, and carries on from there."),
  "taken-back": message("Your latest moves could not be kept. This is how the game stands."),
};
/** These only refuse one input, so they are shown briefly. */
const PASSING = ["needs-connection", "not-allowed", "not-yet"];

/** @param {Page} page */
export function bindConnection({ root, session, notices }) {
  const isRanked = () => !session.layout().deal;
  let hasExplained = false;

  function showConnection() {
    const isDown = session.isConnectionDown();
    setText(
      byId("connection"),
      isDown ? (isRanked() ? message("Waiting") : message("Offline")) : "",
    );
    if (!isDown) {
      if (hasExplained) notices.remark(message("Connected again."), { seconds: 2 });
      hasExplained = false;
    } else if (root.classList.contains("restoring")) {
      hasExplained = true;
      notices.remark(message("No connection. This game opens when there is one."), {
        seconds: Infinity,
      });
    } else if (session.unsentMoves() && !hasExplained) {
      hasExplained = true;
      if (isRanked()) {
        const text = message(
          "No connection. This ranked game is waiting to turn its cards. Your moves are kept.",
        );
        notices.remark(text, { seconds: Infinity });
      } else if (!session.layout().ending)
        notices.remark(message("No connection. Your moves are kept, so play on."), { seconds: 4 });
    }
  }

  session.on("connection", showConnection);
  session.on("play", showConnection);
  addEventListener("offline", showConnection);
  addEventListener("online", () => (session.retryNow(), showConnection()));
  showConnection();

  session.on("trouble", (trouble) => {
    const offer =
      trouble === "other-tab" ? { label: message("Play here"), act: session.takeOver } : {};
    notices.remark(TROUBLES[trouble], { seconds: PASSING.includes(trouble) ? 3 : 10, ...offer });
  });
  session.on("rejected", (reason) => notices.remark(reason, { seconds: 20 }));

  // The panels beside and under the table.
  document.addEventListener("htmx:error", ({ target }) => {
    if (!(target instanceof Element) || !target.matches("#rank, #latest-posts > div")) return;
    const text =
      target.id === "rank" ? message("Needs a connection.") : message("Posts need a connection.");
    if (!target.querySelector(".muted")) target.append(html("p", { class: "muted" }, text));
  });
}
