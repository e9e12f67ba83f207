// Says when there is no connection, and why an input had no effect.

import { byId, setText } from "../lib/dom.js";
import { message, sentences } from "../lib/words.js";
import { faceUp, PILES } from "../model/layout.js";
import { confirmed } from "./confirm-dialog.js";

/** @import { Outage } from "../model/retries.js" */
/** @import { Trouble } from "../model/session.js" */
/** @import { Page } from "./page.js" */

/** @type {Record<Outage, string>} */
const CAUSES = {
  network: message("No connection."),
  site: message("The site is having trouble."),
};
const CARDS_WAIT = message(
  "A ranked game gets each new card from the site, so it has to wait, and its clock runs on. Your moves are kept.",
);
/** @type {Record<Exclude<Trouble, "needs-card">, string>} */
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
export function bindConnection({ session, notices }) {
  const needsCards = () => !session.layout().deal;
  const lacksFace = () => PILES.some((pile) => faceUp(session.layout(), pile).at(-1) === null);
  /** What the player has been told of this outage. @type {"" | "play-on" | "no-game" | "no-card"} */
  let told = "";

  /** @type {(what: typeof told, effect: string, seconds?: number) => void} */
  function explain(what, effect, seconds = Infinity) {
    told = what;
    notices.remark(sentences(CAUSES[session.outage() ?? "network"], effect), { seconds });
  }

  const isExplained = () => byId("aside").textContent?.includes(CARDS_WAIT);

  function showLabel() {
    const isWaiting = needsCards() || session.outage() === "site";
    // Translators: the table is waiting for the server. Keep it short.
    const label = isWaiting ? message("Waiting") : message("Offline");
    setText(byId("connection"), session.outage() ? label : "");
  }

  function showConnection() {
    showLabel();
    const { ending } = session.layout();
    if (!session.outage()) sayItIsBack();
    else if (!session.hasLayout()) explain("no-game", message("This game opens when it can."));
    else if (!ending && lacksFace()) explain("no-card", CARDS_WAIT);
    else if (!ending && !told && session.unsentMoves())
      explain("play-on", message("Your moves are kept, so play on."), 4);
    else if (ending && told === "no-card") {
      told = "play-on";
      notices.remark("");
    }
  }

  function sayItIsBack() {
    const back = message("Connected again.");
    const isRanked = needsCards() && !session.data().unranked;
    if (told === "no-card" && isRanked && session.takesMoves()) {
      const text = sentences(back, message("Without a rank, this game could go on offline."));
      notices.remark(text, { seconds: 15, label: message("Play on unranked"), act: unrank });
    } else if (told) notices.remark(back, { seconds: 2 });
    told = "";
  }

  async function unrank() {
    const { id } = session.data();
    const isSure = await confirmed({
      question: message("Play on unranked?"),
      text: message("This game gives up its rank, and then plays with or without a connection."),
      yes: message("Play on unranked"),
      no: message("Stay ranked"),
    });
    if (isSure && session.data().id === id) session.send("unrank");
  }

  session.on("connection", showConnection);
  // A notice that is still up is not spoken again at each move.
  session.on("play", () => (isExplained() && !session.layout().ending) || showConnection());
  session.on("load", showLabel);
  addEventListener("offline", showConnection);
  addEventListener("online", () => (session.retryNow(), showConnection()));
  // Why the game waits is said again once another remark has had its turn.
  new MutationObserver(() => {
    if (!byId("aside").firstChild && (told === "no-card" || told === "no-game")) showConnection();
  }).observe(byId("aside"), { childList: true });
  showLabel();

  session.on("trouble", (trouble) => {
    if (trouble === "needs-card") return explain("no-card", CARDS_WAIT);
    if (trouble === "needs-connection" && session.outage() === "site")
      return notices.remark(sentences(CAUSES.site, message("Please try again.")), { seconds: 3 });
    const offer =
      // Translators: a button that goes on with the game in this tab.
      trouble === "other-tab" ? { label: message("Play here"), act: session.takeOver } : {};
    notices.remark(TROUBLES[trouble], { seconds: PASSING.includes(trouble) ? 3 : 10, ...offer });
  });
  session.on("rejected", (reason) => notices.remark(reason, { seconds: 20 }));
}
