// The replay page: play, pause, step and scrub.

import { byId, setTexts } from "../stats/elements.js";
import { glide, measure } from "../table/motion.js";
import { frameAt } from "./frames.js";
import { share } from "./share.js";

const STEP_MS = 900;
const SPEEDS = [1, 2, 4];
const FETCHED_AHEAD = 25;

const page = byId("replay");
const board = /** @type {HTMLElement} */ (page.querySelector(".board"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const lastStep = Number(scrubber.max);
const stretchSize = Number(page.dataset.stretchSize);

let shown = Number(page.dataset.step);
let wanted = shown;
let isBusy = false;
let isRunning = false;
let speed = SPEEDS[0];
let timer = 0;

/**
 * One frame is awaited at a time, so a drag across a long game fetches few of its stretches.
 * @param {number} step
 */
async function goTo(step) {
  wanted = Math.min(Math.max(step, 0), lastStep);
  scrubber.value = String(wanted);
  if (isBusy) return;
  isBusy = true;
  try {
    while (shown !== wanted) await show(wanted);
    if (shown === lastStep) run(false);
    scheduleStep();
  } catch {
    run(false);
    scrubber.value = String((wanted = shown));
    const trouble = "The server cannot be reached. Try again in a moment.";
    setTexts({ said: trouble, announcer: trouble });
  }
  isBusy = false;
}

/** @param {number} step */
async function show(step) {
  const frame = await frameAt(step, stretchSize);
  const before = Math.abs(step - shown) === 1 ? measure(board) : null;
  board.innerHTML = frame.board;
  if (before) glide(board, before);
  shown = step;
  setTexts({
    count: `Move ${frame.moves} of ${page.dataset.moves}`,
    said: frame.said,
    "in-words": frame.table,
  });
  describe();
  // The slider speaks for itself while it has the focus, and quick play would only babble.
  const isSpoken = document.activeElement !== scrubber && !(isRunning && speed > 1);
  if (isSpoken) byId("announcer").textContent = `${frame.moves}. ${frame.said}`;
}

function describe() {
  page.dataset.step = String(shown);
  scrubber.setAttribute(
    "aria-valuetext",
    `${byId("count").textContent}. ${byId("said").textContent}`,
  );
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(shown === 0));
  for (const id of ["forward", "last"])
    byId(id).setAttribute("aria-disabled", String(shown === lastStep));
  frameAt(Math.min(shown + FETCHED_AHEAD, lastStep), stretchSize).catch(() => {});
}

/** @param {boolean} on */
function run(on) {
  isRunning = on && lastStep > 0;
  byId("run").textContent = isRunning ? "Pause" : "Play";
  clearTimeout(timer);
  if (isRunning) goTo(wanted === lastStep ? 0 : wanted + 1);
}

function scheduleStep() {
  clearTimeout(timer);
  if (isRunning) timer = setTimeout(() => goTo(wanted + 1), STEP_MS / speed);
}

/** @param {number} step */
function stopAt(step) {
  run(false);
  goTo(step);
}

/** @type {Record<string, () => void>} */
const CONTROLS = {
  first: () => stopAt(0),
  back: () => stopAt(wanted - 1),
  run: () => run(!isRunning),
  forward: () => stopAt(wanted + 1),
  last: () => stopAt(lastStep),
  pace() {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    setTexts({ speed: String(speed) });
  },
  "share-replay"() {
    const title = [...page.querySelectorAll("header h1, header h1 + p")].map(
      (part) => part.textContent,
    );
    share(["Solitaire", ...title].join(" · "), location.origin + location.pathname);
  },
};

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", " ": "run", ArrowRight: "forward", End: "last" };

for (const [id, act] of Object.entries(CONTROLS)) byId(id).addEventListener("click", act);
byId("transport").addEventListener("submit", (event) => event.preventDefault());
scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
document.addEventListener("visibilitychange", () => document.hidden && run(false));
document.addEventListener("keydown", (event) => {
  const control = KEYS[event.key];
  const hasOwnKeys = control === "run" ? "dialog, button, summary" : "dialog, input";
  const isTaken = event.target instanceof Element && event.target.closest(hasOwnKeys);
  if (!control || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  CONTROLS[control]();
});
describe();
