// Starts the table page: on its own deal, or on the game that this browser has saved for it.

import "./aftermath.js";
import "./auto-play.js";
import "./controls.js";
import "./figures.js";
import { onTrouble } from "../storage.js";
import { elapsedMs } from "./clock.js";
import { listGamesUnderWay } from "./dialogs.js";
import { remark } from "./messages.js";
import { deal } from "./motion.js";
import { board, form, root, table } from "./page.js";
import { forgetOldFinishedGames, load, onSavedElsewhere } from "./saved.js";
import { savedElsewhere, saveTime } from "./saved.js";
import { begin, followOtherTab, restore, takesMoves } from "./session.js";

function start() {
  const address = new URL(location.href);
  const isHandedOver = "handedOver" in root.dataset;
  const replacesSaved = isHandedOver || address.searchParams.has("new");
  address.searchParams.delete("new");
  if (replacesSaved) history.replaceState(null, "", isHandedOver ? form.dataset.url : address);
  const saved = load();
  if (saved && root.classList.contains("restoring")) return restore(saved);
  begin(replacesSaved);
  if (table.dataset.ms === undefined) deal(board);
  if (saved?.over && ["daily", "link"].includes(form.dataset.kind ?? "")) {
    const won = saved.record?.result === "won";
    const text = won
      ? `You won this deal in ${saved.record?.moves} moves.`
      : "You have played this deal.";
    remark(text, { label: "See the result", act: () => table.dataset.ms ?? restore(saved) });
  }
}

/** Another tab's moves that are still on their way are that tab's to send. */
function catchUp() {
  if (!document.hidden && !savedElsewhere()?.pending.length) followOtherTab();
}

function leave() {
  if (takesMoves()) saveTime(elapsedMs());
}

// early.js is already on its way to the right day's page.
if (!("leaving" in root.dataset)) {
  start();
  onTrouble((message) => remark(message, { seconds: 20 }));
  onSavedElsewhere(catchUp);
  addEventListener("pageshow", catchUp);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : catchUp()));
  listGamesUnderWay();
  forgetOldFinishedGames();
}
