// Starts play, on the page's own deal or on the game saved for it, and follows the page's life.

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function startGame(page) {
  const { root, form, table, session, clock, slot } = page;
  session.on("settled", (isSettled) => form.toggleAttribute("data-settled", isSettled));
  session.on("begin", () => {
    root.classList.remove("restoring");
    table.inert = false;
    Object.assign(table.dataset, JSON.parse(table.dataset.withheld ?? "{}"));
  });

  /** Another tab's moves that are still on their way are that tab's to send. */
  function catchUp() {
    if (!document.hidden && !slot.savedElsewhere()?.pending.length) session.followOtherTab();
  }

  function leave() {
    session.keepUnconfirmed();
    if (session.takesMoves()) slot.saveTime(clock.elapsedMs());
  }

  clock.setHidden(document.hidden);
  chooseGame(page);
  slot.onSavedElsewhere(catchUp);
  addEventListener("pageshow", catchUp);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    clock.setHidden(document.hidden);
    (document.hidden ? leave : catchUp)();
  });
  slot.forgetOldFinishedGames();
}

/** @param {Page} page */
function chooseGame({ root, form, table, board, session, slot, messages }) {
  const address = new URL(location.href);
  const isHandedOver = "handedOver" in root.dataset;
  const replacesSaved = isHandedOver || address.searchParams.has("new");
  address.searchParams.delete("new");
  if (replacesSaved) history.replaceState(null, "", isHandedOver ? form.dataset.url : address);
  const saved = slot.load();
  if (saved && root.classList.contains("restoring")) return session.restore(saved);
  session.begin(replacesSaved);
  if (table.dataset.ms === undefined) board.deal();
  if (saved?.over && ["daily", "link"].includes(form.dataset.kind ?? "")) {
    const won = saved.record?.result === "won";
    const text = won
      ? `You won this deal in ${saved.record?.moves} moves.`
      : "You have played this deal.";
    messages.remark(text, {
      label: "See the result",
      act: () => table.dataset.ms ?? session.restore(saved),
    });
  }
}
