// The figures and goals above the board, between answers. The score is the server's alone to work out.

import { all, setText } from "../lib/dom.js";
import { clockFace, dollars, score } from "../lib/format.js";
import { inContext, message } from "../lib/words.js";
import { bankrollOf } from "../records/figures.js";
import { allRecords, onAnyChange } from "../records/store.js";

/** @import { Page } from "./page.js" */

const URGENT_MS = 30_000;
/** @type {Record<string, string>} */
const GRADES = {
  easy: inContext("grade", "Easy"),
  medium: inContext("grade", "Medium"),
  hard: inContext("grade", "Hard"),
};

/** @param {Page} page */
export function bindFigures({ form, table, board, session, clock, slot, settings }) {
  const [charge, chargeEveryMs] = (form.dataset.clockCharge ?? "").split("/").map(Number);
  /** @type {(id: string, text: string) => void} */
  const write = (id, text) => setText(table.querySelector(`#${id} dd`), text);

  const isScored = () =>
    session.data().score !== undefined && !(session.isConnectionDown() && session.unsentMoves());
  /** The other games, which are too slow to read at each move. @type {number | undefined} */
  let banked;

  function bankroll() {
    const { id, score: made } = session.data();
    banked ??= bankrollOf(allRecords().filter((game) => game.id !== id));
    return isScored() ? dollars(banked + Number(made)) : "…";
  }

  /** @param {number} ms */
  function scoreAt(ms) {
    const data = session.data();
    if (!isScored()) return "…";
    const charges = (/** @type {number} */ time) => Math.floor(time / chargeEveryMs);
    const owed = charge ? charge * (charges(ms) - charges(Number(data.ms ?? 0))) : 0;
    const amount = owed ? Math.max(0, Number(data.score) + owed) : Number(data.score);
    return score({ scoring: form.dataset.scoring ?? "" }, amount);
  }

  function showFigures() {
    const { rules, moves, redeals, undos, ending, begun } = session.layout();
    table.querySelector(".status")?.classList.toggle("begun", begun);
    if (table.querySelector("#bank")) write("bank", bankroll());
    if (ending && !session.isAhead()) return;
    const ms = clock.elapsedMs();
    const leftMs = Math.max(0, clock.limitMs - ms);
    const { par } = session.data();
    write("moves", `${moves}`);
    write("par", par ?? "–");
    if (par) showParGoal(Number(par));
    const isMissed = {
      "no-undo": session.hasUnsent("undo") || session.data().undid !== undefined,
      quick: !settings.calm && ms >= Number(form.dataset.quickMs),
      "under-par": !par || moves >= Number(par) || session.data().assisted !== undefined,
    };
    const missed = Object.entries(isMissed).filter(([, isOut]) => isOut);
    board.mark(
      "missed",
      missed.flatMap(([goal]) => all(`[data-goal=${goal}]`)),
    );
    // The server has yet to hear of a win that was made offline.
    for (const goal of ending ? (slot.record()?.goals ?? []) : [])
      table.querySelector(`[data-goal=${goal}] .star`)?.classList.add("met");
    if (rules.passes) {
      const places = { number: rules.passes - (redeals ?? 0), passes: rules.passes };
      write("pass", inContext("passes", "%(number)s of %(passes)s", places));
    }
    write("undos", `${undos}`);
    write("score", scoreAt(ms));
    write("time", clockFace(ms));
    write("left", clockFace(leftMs + 999));
    board.mark("urgent", leftMs <= URGENT_MS ? [table.querySelector("#left")] : []);
  }

  /**
   * A page that was kept for offline play was drawn with another deal's par.
   * @param {number} par
   */
  function showParGoal(par) {
    const goal = (/** @type {string} */ list) =>
      document.querySelector(`${list} [data-goal=under-par] span`);
    setText(goal("#about-goals"), message("Win under par %(par)s", { par }));
    setText(goal(".goals"), inContext("short goal", "Under par %(par)s", { par }));
  }

  /** Stored games hold the grade's key with a capital. */
  function showGrade() {
    const key = session.data().grade?.toLowerCase() ?? "";
    setText(document.getElementById("grade"), GRADES[key] ?? "");
    for (const about of all("#about-deal [data-grade]")) about.hidden = about.dataset.grade !== key;
  }

  function showCombo() {
    /** @type {HTMLElement | null} */
    const combo = table.querySelector(".combo");
    const leftMs = Number(combo?.dataset.until) - clock.elapsedMs();
    if (leftMs < 0 || session.layout().ending) combo?.remove();
    else
      combo?.style.setProperty(
        "--time-left",
        `${Math.min(1, leftMs / Number(form.dataset.comboMs))}`,
      );
  }

  onAnyChange((changed) => changed?.id !== session.data().id && (banked = undefined));
  session.on("load", () => (banked = undefined));
  session.on("show", showFigures);
  session.on("answer", showCombo);
  session.on("answer", showGrade);
  session.on("load", showGrade);
  setInterval(() => {
    showFigures();
    showCombo();
    if (!clock.limitMs || clock.elapsedMs() < clock.limitMs || !session.takesMoves()) return;
    // A ranked run ends by the server's clock alone.
    if (session.layout().deal) session.endIfTimeIsUp();
    else if (session.isSettled() && !session.isConnectionDown()) session.send("look");
  }, 250);
}
