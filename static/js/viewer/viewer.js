// Steps through the positions of a game: by slider, buttons and keys, or by itself.
//
// The element holds a `.board` and `#scrubber`, and any of the buttons `#first`, `#back`, `#run`,
// `#forward`, `#last` and `#pace` (with `#speed` in it). The page has an `#announcer`.

import { createBoard } from "../board/board.js";
import { byId, one, setAttribute, setTexts, within } from "../lib/dom.js";
import { keyOf } from "../lib/keys.js";
import { inContext } from "../lib/words.js";

const STEP_MS = 900;
const SPEEDS = [1, 2, 4];
const FETCHED_AROUND = 20;
/** @type {Record<string, string>} */
const KEYS = { home: "first", arrowleft: "back", " ": "run", arrowright: "forward", end: "last" };

/**
 * @template {{ board: string }} Frame
 * @param {HTMLElement} element
 * @param {object} options
 * @param {(step: number) => Promise<Frame>} options.frameAt
 * @param {(frame: Frame, step: number) => string} options.describe writes the frame's words on the
 *   page, and returns those for a screen reader
 * @param {() => void} options.onFailure a frame could not be fetched
 */
export function createViewer(element, { frameAt, describe, onFailure }) {
  const board = createBoard(one(".board", element));
  /** @type {HTMLInputElement} */
  const scrubber = one("#scrubber", element);
  const button = (/** @type {string} */ id) => element.querySelector(`#${id}`);
  const lastStep = Number(scrubber.max);
  const clamped = (/** @type {number} */ step) => Math.min(Math.max(step, 0), lastStep);

  let shown = scrubber.valueAsNumber;
  let wanted = shown;
  let isBusy = false;
  let isRunning = false;
  let speed = SPEEDS[0];
  let timer = 0;

  /**
   * One frame is awaited at a time, so a drag across a long game fetches few of its chunks.
   * @param {number} step
   */
  async function goTo(step) {
    scrubber.valueAsNumber = wanted = clamped(step);
    if (isBusy) return;
    isBusy = true;
    try {
      do await show(wanted);
      while (shown !== wanted);
      if (shown === lastStep) run(false);
      clearTimeout(timer);
      if (isRunning) timer = setTimeout(() => goTo(wanted + 1), STEP_MS / speed);
    } catch {
      run(false);
      scrubber.valueAsNumber = wanted = shown;
      onFailure();
    }
    isBusy = false;
  }

  /** @param {number} step */
  async function show(step) {
    const frame = await frameAt(step);
    board.showMarkup(frame.board, Math.abs(step - shown) === 1);
    const words = describe(frame, step);
    scrubber.setAttribute("aria-valuetext", words);
    // The slider speaks for itself while it has the focus, and quick play would only babble.
    const isSpoken = document.activeElement !== scrubber && !(isRunning && speed > 1);
    if (isSpoken && step !== shown) byId("announcer").textContent = words;
    shown = step;
    const atEnd = { first: 0, back: 0, forward: lastStep, last: lastStep };
    for (const [id, end] of Object.entries(atEnd)) {
      setAttribute(button(id), "aria-disabled", `${step === end}`);
    }
    for (const by of [-FETCHED_AROUND, FETCHED_AROUND]) frameAt(clamped(step + by)).catch(() => {});
  }

  /** @param {boolean} on */
  function run(on) {
    isRunning = on && lastStep > 0;
    button("run")?.replaceChildren(
      isRunning ? inContext("playback", "Pause") : inContext("playback", "Play"),
    );
    clearTimeout(timer);
    if (isRunning) void goTo(wanted === lastStep ? 0 : wanted + 1);
  }

  /** @param {number} step */
  function stopAt(step) {
    run(false);
    void goTo(step);
  }

  /** @type {Record<string, () => void>} */
  const controls = {
    first: () => stopAt(0),
    back: () => stopAt(wanted - 1),
    run: () => run(!isRunning),
    forward: () => stopAt(wanted + 1),
    last: () => stopAt(lastStep),
    pace() {
      speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
      setTexts({ speed: String(speed) });
    },
  };

  const listening = new AbortController();
  const { signal } = listening;
  for (const [id, act] of Object.entries(controls)) {
    // Without a script these buttons send their form.
    button(id)?.addEventListener("click", (event) => (event.preventDefault(), act()), { signal });
  }
  scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && run(false), { signal });
  document.addEventListener(
    "keydown",
    (event) => {
      const control = KEYS[keyOf(event)];
      if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
      if (within(event, control === "run" ? "dialog, button, summary" : "dialog, input")) return;
      if (control === "run" && !button("run")) return;
      event.preventDefault();
      controls[control]();
    },
    { signal },
  );
  void goTo(shown);

  return {
    stopAt,
    /** Stop listening, before another viewer takes its place. */
    close() {
      run(false);
      listening.abort();
    },
  };
}
