// Says when there is no connection, and why an input had no effect.

import { byId, html, setText } from "../lib/dom.js";

/** @import { Trouble } from "../model/session.js" */
/** @import { Page } from "./page.js" */

/** @type {Record<Trouble, string>} */
const TROUBLES = {
  "needs-line": "That needs a connection.",
  "not-allowed": "That is not possible here.",
  "not-yet": "One moment: the table is waiting for the server.",
  "other-tab": "This game is being played in another tab.",
  followed: "This game went on in another tab, and carries on from there.",
  "taken-back": "Your latest moves could not be kept. This is how the game stands.",
};

/** @param {Page} page */
export function bindConnection({ root, session, notices }) {
  const isRanked = () => !session.layout().deal;
  let hasExplained = false;

  function showLine() {
    const isDown = session.isLineDown();
    setText(byId("line"), isDown ? (isRanked() ? "Waiting" : "Offline") : "");
    if (!isDown) {
      if (hasExplained) notices.remark("Connected again.", { seconds: 2 });
      hasExplained = false;
    } else if (root.classList.contains("restoring")) {
      hasExplained = true;
      notices.remark("No connection. This game opens when there is one.", { seconds: Infinity });
    } else if (session.unsentMoves() && !hasExplained) {
      hasExplained = true;
      if (isRanked()) {
        const text =
          "No connection. This ranked game is waiting to turn its cards. Your moves are kept.";
        notices.remark(text, { seconds: Infinity });
      } else if (!session.layout().ending)
        notices.remark("No connection. Your moves are kept, so play on.", { seconds: 4 });
    }
  }

  session.on("line", showLine);
  session.on("play", showLine);
  addEventListener("offline", showLine);
  addEventListener("online", () => (session.retryNow(), showLine()));
  showLine();

  session.on("trouble", (trouble) => {
    const offer = trouble === "other-tab" ? { label: "Play here", act: session.takeOver } : {};
    notices.remark(TROUBLES[trouble], { seconds: trouble.startsWith("n") ? 3 : 10, ...offer });
  });
  session.on("rejected", (reason) => notices.remark(reason, { seconds: 20 }));

  // The panels beside and under the table.
  document.addEventListener("htmx:error", ({ target }) => {
    if (!(target instanceof Element) || !target.matches("#rank, #latest-posts > div")) return;
    const text = target.id === "rank" ? "Needs a connection." : "Posts need a connection.";
    if (!target.querySelector(".muted")) target.append(html("p", { class: "muted" }, text));
  });
}
