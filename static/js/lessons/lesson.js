// One lesson, played a step at a time.

import { createArrows } from "../board/arrows.js";
import { all, byId, one, within } from "../lib/dom.js";
import { message, sentences } from "../lib/words.js";
import { agree, locate } from "../model/layout.js";
import { isWon, played } from "../model/moves.js";
import { describe, fullStop, moveName } from "../model/speech.js";
import { targetsOf } from "../model/spots.js";
import { noteProgress, progressIn } from "../records/lessons.js";
import { announce, createPracticeBoard } from "../widgets/practice-board.js";
import { besideThePoint, brokenRule } from "./remarks.js";
import { lineOf, nextMove, readSteps, verdictOn } from "./steps.js";

/** @import { Layout } from "../model/layout.js" */

/** The tray has one button at a time, which also tells the state. Only the first takes moves. */
const BUTTONS = /** @type {const} */ (["show-me", "again", "next", "way-on"]);
// The second half of a double tap must not press the button that the first half brought up.
const NEW_BUTTON_MS = 350;

/** @param {Element} [source] */
const copyOf = (source) => [...(source?.cloneNode(true).childNodes ?? [])];

/** @param {HTMLElement} lesson */
export function bindLesson(lesson) {
  const { slug = "", celebrationUrl = "" } = lesson.dataset;
  const steps = readSteps(lesson);
  const [task, said] = [byId("task"), byId("said")];
  let at = progressIn(slug).step % steps.length;
  let layout = steps[at].layout;
  /** @type {(typeof BUTTONS)[number]} */
  let button = "show-me";
  let [isPointing, offeredAt] = [false, -Infinity];

  const board = createPracticeBoard(
    one(".board", lesson),
    () => layout,
    {
      onAction: play,
      takesMoves: () => button === "show-me",
      tapSelects,
      explain: remark,
    },
    { h: point, u: tryAgain, z: tryAgain },
  );
  const showArrows = createArrows(board.element);

  /**
   * With a card in hand, a tap on one that cannot move was meant as its place, and gets an answer.
   * @param {string} [card]
   * @returns {boolean}
   */
  function tapSelects(card) {
    const isPlace = card && board.input?.heldCard() && !targetsOf(layout, card).length;
    return steps[at].right.length > 0 && !isPlace;
  }

  /** @param {Layout} next */
  function show(next) {
    layout = next;
    board.show(layout);
    byId("seen").replaceChildren(...copyOf(steps[at].stocks.get(lineOf(layout))));
    const move = isPointing ? nextMove(steps[at], layout) : undefined;
    board.whenPainted(() => {
      const run = move && locate(layout, move.slice(0, 2))?.run;
      board.mark("hinted", (run || []).map(board.card));
      showArrows(move ? [{ move, hasGhost: true }] : []);
    });
  }

  /**
   * @param {(typeof BUTTONS)[number]} next
   * @param {...(Node | string)} words
   */
  function offer(next, ...words) {
    if (next !== button) offeredAt = performance.now();
    button = lesson.dataset.button = next;
    said.replaceChildren(...words);
    for (const id of BUTTONS) byId(id).hidden = id !== button;
    // The words describe the button, so a screen reader speaks them with it.
    if (button !== "show-me") byId(button).focus();
  }

  /** @param {string} text */
  function remark(text) {
    said.textContent = text;
    announce(text);
  }

  /** @param {number} done steps */
  function showProgress(done) {
    const places = { number: at + 1, last: steps.length };
    byId("progress").ariaLabel = message("Step %(number)s of %(last)s", places);
    all("#progress i").forEach((mark, i) => {
      mark.className = i < done ? "done" : i === at ? "now" : "";
    });
  }

  function begin() {
    const step = steps[at];
    isPointing = false;
    task.replaceChildren(...copyOf(step.task));
    board.pile("waste").classList.toggle("fanned", step.layout.rules.draw > 1);
    offer("show-me");
    showProgress(at);
    board.input?.putBack();
    board.prepareForSwap(false);
    show(step.layout);
  }

  /** @param {string} move */
  function play(move) {
    const [step, next] = [steps[at], played(layout, move)];
    if (button !== "show-me") return;
    if (!next) return remark(brokenRule(layout, move));
    const verdict = verdictOn(step, next);
    if (verdict === "beside the point") return remark(besideThePoint(layout, move));
    const moved = describe(move, layout, next);
    isPointing &&= verdict === "unfinished";
    show(next);
    if (verdict === "right") succeed();
    else if (verdict === "wrong") offer("again", ...copyOf(step.wrong.get(lineOf(next))));
    // Translators: asks for the next move.
    else offer("show-me", step.right.length && move.includes("-") ? message("And then?") : "");
    announce(sentences(moved, verdict === "unfinished" && said.innerText, pointed()));
  }

  function succeed() {
    const isLast = at === steps.length - 1;
    const advice = isLast && document.getElementById("advice");
    noteProgress(slug, at + 1, steps.length);
    showProgress(at + 1);
    if (advice) task.replaceChildren(...copyOf(advice));
    offer(isLast ? "way-on" : "next", ...copyOf(steps[at].result));
    if (isWon(layout))
      import(celebrationUrl).then(
        (script) => {
          const cards = script.play(board.element, board.element, false);
          addEventListener("resize", () => cards.remove());
        },
        () => {}, // The words are enough.
      );
  }

  /** The move that the arrow shows, in words. */
  function pointed() {
    const move = isPointing && nextMove(steps[at], layout);
    const after = move && played(layout, move);
    return after ? message("Play this: %(move)s", { move: fullStop(moveName(after, move)) }) : "";
  }

  function point() {
    if (button === "again") tryAgain();
    if (button !== "show-me") return;
    isPointing = true;
    said.textContent = "";
    board.input?.putBack();
    show(nextMove(steps[at], layout) ? layout : steps[at].layout);
    announce(pointed());
  }

  function tryAgain() {
    if (button !== "again" && button !== "show-me") return;
    offer("show-me");
    show(steps[at].layout);
    announce(message("The cards are back where they were."));
    task.focus();
  }

  function goOn() {
    const isSameGame = agree(layout, steps[++at].layout);
    begin();
    if (!isSameGame) board.deal();
    task.focus();
  }

  /** @type {Record<string, () => void>} */
  const actions = { "show-me": point, again: tryAgain, next: goOn };
  lesson.addEventListener("click", (event) => {
    const isTap = event.detail > 0;
    if (isTap && event.timeStamp - offeredAt < NEW_BUTTON_MS) return;
    // Whoever reaches for the cards after a wrong move wants another try.
    if (isTap && button === "again" && within(event, ".board")) tryAgain();
    else actions[within(event, "button")?.id ?? ""]?.();
  });
  begin();
}
