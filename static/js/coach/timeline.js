// Stepping through a finished review. Its tables are fetched a stretch at a time.

import { byId, setTexts } from "../stats/elements.js";
import { glide, measure } from "../table/motion.js";
import { announce, complain, remember } from "./review-page.js";

/**
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} label
 * @property {string} verdict
 * @property {string} standing
 * @property {string} played
 * @property {string} comment
 * @property {string} table
 * @property {boolean} can_try
 */

const READ_AHEAD = 10;
const REMEMBER_AFTER_MS = 150;

/** @param {HTMLFormElement} form */
export function startTimeline(form) {
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  const [last, size] = [Number(scrubber.max), Number(form.dataset.stretchSize)];
  const frameAt = frameSource(form, last, size);
  let shown = scrubber.valueAsNumber;
  let remembering = 0;

  /** @param {number} wanted */
  async function go(wanted) {
    const step = (scrubber.valueAsNumber = Math.max(0, Math.min(wanted, last)));
    const frame = await frameAt(step);
    if (step !== scrubber.valueAsNumber) return;
    complain(frame ? "" : "That part of the game could not be fetched. Try again in a moment.");
    if (!frame) return void (scrubber.valueAsNumber = shown);
    const words = show(frame, Math.abs(step - shown) === 1);
    scrubber.setAttribute("aria-valuetext", words);
    // A slider that has the focus speaks for itself.
    if (step !== shown && document.activeElement !== scrubber) announce(words);
    shown = step;
    clearTimeout(remembering);
    remembering = setTimeout(() => remember({ step: `${step}` }), REMEMBER_AFTER_MS);
    for (const near of [step - READ_AHEAD, step + READ_AHEAD]) void frameAt(near);
  }

  scrubber.addEventListener("input", () => go(scrubber.valueAsNumber));
  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button?.id === "try") return;
    event.preventDefault();
    if (button?.name !== "go") return;
    const by = { back: -1, forward: 1 }[button.id];
    void go(by ? scrubber.valueAsNumber + by : Number(button.value));
    if (!by) form.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("keydown", (event) => {
    const step = scrubber.valueAsNumber;
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void go(wanted);
  });
  void go(shown);
}

/**
 * @param {HTMLFormElement} form
 * @param {number} last
 * @param {number} size
 * @returns {(step: number) => Promise<Frame | undefined>}
 */
function frameSource(form, last, size) {
  /** @type {Map<number, Promise<Frame[]>>} */
  const stretches = new Map();

  /** @param {number} stretch */
  async function fetchStretch(stretch) {
    const body = new FormData(form);
    body.set("stretch", `${stretch}`);
    try {
      const response = await fetch("/solitaire/review/frames", { method: "POST", body });
      return (await response.json()).frames;
    } catch {
      stretches.delete(stretch);
      return [];
    }
  }

  return async (step) => {
    if (step < 0 || step > last) return undefined;
    const stretch = Math.floor(step / size);
    if (!stretches.has(stretch)) stretches.set(stretch, fetchStretch(stretch));
    return (await stretches.get(stretch))?.[step % size];
  };
}

/**
 * @param {Frame} frame
 * @param {boolean} isNext whether the cards should glide there
 * @returns {string} the caption
 */
function show(frame, isNext) {
  const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
  const before = isNext && measure(board);
  board.innerHTML = frame.board;
  if (before) glide(board, before);
  const { label, standing, played, comment } = frame;
  setTexts({ label, standing, played, comment, "in-words": frame.table });
  byId("standing").className = `standing ${frame.verdict}`;
  if (!frame.can_try && document.activeElement === byId("try")) byId("scrubber").focus();
  byId("try").toggleAttribute("disabled", !frame.can_try);
  return `${label}. ${standing}. ${played} ${comment}`.trim();
}
