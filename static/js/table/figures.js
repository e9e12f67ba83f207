// The figures that change between answers: the clock, its charge and the life of a combo.

import { elapsedMs, limitMs } from "./clock.js";
import { form, mark, table } from "./page.js";
import { isSettled, layout, send } from "./session.js";
import { onShow } from "./view.js";

const URGENT_SECONDS = 30;
const [charge, chargeEveryMs] = (form.dataset.clockCharge ?? "").split("/").map(Number);

function tick() {
  if (table.dataset.ms === undefined && !layout().depth) return;
  if (layout().over) return;
  const ms = elapsedMs();
  const seconds = Math.floor(ms / 1000);
  if (limitMs) {
    const left = Math.max(0, limitMs / 1000 - seconds);
    write("#left dd", clockFace(left));
    mark("urgent", left <= URGENT_SECONDS ? [table.querySelector("#left")] : []);
    if (!left && isSettled()) send("look");
  } else write("#time dd", clockFace(seconds));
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

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const figure = table.querySelector(selector);
  if (figure && figure.textContent !== text) figure.textContent = text;
}

/** @param {number} seconds */
function clockFace(seconds) {
  const two = (/** @type {number} */ part) => `${Math.floor(part) % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(seconds)}`;
}

onShow(tick);
setInterval(tick, 250);
