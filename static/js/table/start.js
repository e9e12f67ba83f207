// Starts play, on the page's own deal or on the game saved for it, and follows the page's life.

import { message, plural } from "../lib/words.js";
import { keepBeforeEnding } from "../records/ended-games.js";
import { gamesUnderWay } from "../records/games-under-way.js";
import { takeSpareDeal } from "../records/spare-deals.js";
import { confirmed } from "./confirm-dialog.js";
import { earlierWin } from "./earlier-win.js";
import { usualGrade } from "./grade.js";
import { addresses } from "./offline.js";

/** @import { Page } from "./page.js" */

const CONFIRMED = ["status", "moves", "actions", "score"];
const SAME_CARDS_EACH_VISIT = ["daily", "link"];

/**
 * The early script hides a table that is about to be replaced, and holds input back. This ends that.
 * @param {Page} page
 */
export function bindReveal({ root, form, table, session }) {
  let isWithheld = false;
  let isReady = false;

  /** These attributes say only what the server has confirmed of the game on show. */
  function publish() {
    for (const name of CONFIRMED) {
      const value = isWithheld ? undefined : session.data()[name];
      if (value === undefined) delete table.dataset[name];
      else table.dataset[name] = value;
    }
  }

  session.on("load", (isSaved) => {
    if (!isSaved && session.unsentMoves()) return;
    isWithheld = isSaved && (session.unsentMoves() > 0 || Boolean(session.layout().ending));
    publish();
  });
  session.on("answer", () => (isWithheld = false));
  session.on("connection", () => {
    if (!isWithheld) return;
    isWithheld = false;
    publish();
  });
  session.on("show", () => {
    if (isReady) return;
    isReady = true;
    root.classList.remove("restoring");
    table.inert = false;
    queueMicrotask(() => document.dispatchEvent(new Event("table-ready")));
  });
  session.on("settled", (isSettled) => form.toggleAttribute("data-settled", isSettled));
}

/** @param {Page} page */
export function startGame(page) {
  const { clock, slot } = page;
  clock.setHidden(document.hidden);
  document.addEventListener("visibilitychange", () => clock.setHidden(document.hidden));
  // While the player is asked about the saved game, it must not be taken up behind the question.
  void Promise.resolve(chooseGame(page)).then(() => followOtherTabs(page));
  slot.forgetOldFinishedGames();
}

/** @param {Page} page */
function followOtherTabs({ session, slot }) {
  slot.onSavedElsewhere(() => document.hidden || session.catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && session.takeOver());
  addEventListener("pagehide", () => session.leave(true));
  document.addEventListener("visibilitychange", () =>
    document.hidden ? session.leave(false) : session.takeOver(),
  );
}

/** @param {Page} page */
function chooseGame({ root, form, board, session, slot, notices }) {
  const address = new URL(location.href);
  const isHandedOver = "handedOver" in root.dataset;
  const replacesSaved = isHandedOver || address.searchParams.has("new");
  const grade = address.searchParams.get("grade");
  // They were asked of one deal, and are no part of the table's address.
  if (replacesSaved) for (const name of ["new", "grade"]) address.searchParams.delete(name);
  if (replacesSaved) history.replaceState(null, "", isHandedOver ? form.dataset.url : address);
  const hasWinBack = !replacesSaved && root.dataset.visit === "navigate" && slot.bringBackWin();
  const saved = slot.read();
  const resume = () => {
    const latest = slot.read();
    if (latest) session.resume(latest);
    session.takeOver();
  };
  if (hasWinBack || (saved && "resumes" in root.dataset)) return resume();

  const isCopy = "copy" in root.dataset;
  const hasOwnCards = SAME_CARDS_EACH_VISIT.includes(form.dataset.kind ?? "");

  function dealAfresh() {
    if (isCopy && !hasOwnCards) {
      const table = takeSpareDeal(root.dataset.slot ?? "", grade ?? usualGrade());
      address.searchParams.set("new", "1");
      // Asked for a new deal, the service worker has tried the server already.
      if (!table) return location.replace(replacesSaved ? (addresses().offline ?? "") : address);
      session.begin({ table, replacesSaved: true });
    } else session.begin({ isCopy, replacesSaved });
    if (!session.layout().begun) board.deal();
  }

  const inTheWay = gamesUnderWay().find(({ id }) => id === saved?.id);
  if (inTheWay && !keepBeforeEnding(slot.key) && !isHandedOver) {
    const text = message("%(game)s is under way. A new deal ends it, and that counts as a loss.", {
      game: inTheWay.name,
    });
    const words = {
      question: message("End the game under way?"),
      text,
      yes: message("New deal"),
      // Translators: a button. "It" is the game under way.
      no: message("Continue it"),
    };
    root.classList.add("restoring");
    return confirmed(words).then((isEnded) => (isEnded ? dealAfresh() : resume()));
  }
  dealAfresh();
  const answers = address.searchParams.get("to");
  if (saved?.over && hasOwnCards && !earlierWin(form.dataset, { answers })) {
    const { result, moves = 0 } = saved.record ?? {};
    const text =
      result === "won"
        ? plural(
            "You won this deal in %(count)s move.",
            "You won this deal in %(count)s moves.",
            moves,
          )
        : message("You have played this deal.");
    notices.remark(text, {
      label: message("See the result"),
      act: () => session.layout().begun || resume(),
    });
  }
}
