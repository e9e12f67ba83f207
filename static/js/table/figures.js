// The figures and goals above the board, between answers. The score is the server's alone to work out.

import { setText } from "../lib/dom.js";
import { clockFace, score } from "../lib/format.js";
import { CLASSIC_PASSES } from "../model/layout.js";

/** @import { Page } from "./page.js" */

const URGENT_MS = 30_000;
const COMBO_MS = 5000;

/** @param {Page} page */
export function bindFigures({ form, table, board, session, clock, deferred }) {
  const [charge, chargeEveryMs] = (form.dataset.clockCharge ?? "").split("/").map(Number);
  /** @type {(id: string, text: string) => void} */
  const write = (id, text) => setText(table.querySelector(`#${id} dd`), text);

  /** @param {number} ms */
  function scoreAt(ms) {
    const data = session.data();
    if (data.score === undefined || (session.isLineDown() && session.unsentMoves())) return "…";
    const charges = (/** @type {number} */ time) => Math.floor(time / chargeEveryMs);
    const owed = charge ? charge * (charges(ms) - charges(Number(data.ms ?? 0))) : 0;
    const amount = owed ? Math.max(0, Number(data.score) + owed) : Number(data.score);
    return score({ scoring: form.dataset.scoring ?? "" }, amount);
  }

  function showFigures() {
    const { moves, redeals, undos, ending } = session.layout();
    if (ending && !session.isAhead()) return;
    const ms = clock.elapsedMs();
    const leftMs = Math.max(0, clock.limitMs - ms);
    const { par } = session.data();
    write("moves", `${moves}`);
    write("par", par ?? "–");
    const parGoal = table.querySelector("[data-goal=under-par]")?.lastChild;
    const words = `under par ${par ?? ""}`;
    if (parGoal && parGoal.textContent !== words) parGoal.textContent = words;
    const isMissed = {
      "no-undo": session.hasUnsent("undo") || session.data().undid !== undefined,
      quick: ms >= Number(form.dataset.quickMs),
      "under-par": !par || moves >= Number(par),
    };
    const missed = Object.entries(isMissed).filter(([, isOut]) => isOut);
    board.mark(
      "missed",
      missed.map(([goal]) => table.querySelector(`[data-goal=${goal}]`)),
    );
    write("pass", `${CLASSIC_PASSES - (redeals ?? 0)} of ${CLASSIC_PASSES}`);
    write("undos", `${undos}`);
    write("score", scoreAt(ms));
    write("time", clockFace(ms));
    write("left", clockFace(leftMs + 999));
    board.mark("urgent", leftMs <= URGENT_MS ? [table.querySelector("#left")] : []);
  }

  function showCombo() {
    /** @type {HTMLElement | null} */
    const combo = table.querySelector(".combo");
    const leftMs = Number(combo?.dataset.until) - clock.elapsedMs();
    if (leftMs < 0 || session.layout().ending) combo?.remove();
    else combo?.style.setProperty("--left", `${Math.min(1, leftMs / COMBO_MS)}`);
  }

  session.on("show", () => deferred.later(showFigures));
  session.on("answer", showCombo);
  setInterval(() => {
    showFigures();
    showCombo();
    if (!clock.limitMs || clock.elapsedMs() < clock.limitMs || !session.takesMoves()) return;
    // A ranked run ends by the server's clock alone.
    if (session.layout().deal) session.endIfTimeIsUp();
    else if (session.isSettled() && !session.isLineDown()) session.send("look");
  }, 250);
}
