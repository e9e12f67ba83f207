// The figures that change between answers: the clock, its charge and the life of a combo.

import { setText } from "../lib/dom.js";
import { clockFace } from "../lib/format.js";

/** @import { Page } from "./page.js" */

const URGENT_SECONDS = 30;

/** @param {Page} page */
export function bindFigures({ form, table, board, session, clock }) {
  /** @type {(selector: string, text: string) => void} */
  const write = (selector, text) => setText(table.querySelector(selector), text);
  const [charge, chargeEveryMs] = (form.dataset.clockCharge ?? "").split("/").map(Number);

  function tick() {
    if (table.dataset.ms === undefined && !session.layout().depth) return;
    if (session.layout().over) return;
    const ms = clock.elapsedMs();
    const seconds = Math.floor(ms / 1000);
    if (clock.limitMs) {
      const left = Math.max(0, clock.limitMs / 1000 - seconds);
      write("#left dd", clockFace(left * 1000));
      board.mark("urgent", left <= URGENT_SECONDS ? [table.querySelector("#left")] : []);
      if (!left && session.isSettled()) session.send("look");
    } else write("#time dd", clockFace(ms));
    if (charge) {
      const owed =
        Math.floor(ms / chargeEveryMs) - Math.floor(Number(table.dataset.ms ?? 0) / chargeEveryMs);
      write(
        "#score dd",
        Math.max(0, Number(table.dataset.score) + charge * owed).toLocaleString("en"),
      );
    }
    const combo = table.querySelector(".combo");
    if (ms > Number(combo?.getAttribute("data-until"))) combo?.remove();
  }

  session.on("show", tick);
  setInterval(tick, 250);
}
