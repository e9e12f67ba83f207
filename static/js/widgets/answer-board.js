// The table of a puzzle that is being asked: moves are played on it until they make an answer.

import { all, byId, one, within } from "../lib/dom.js";
import { message } from "../lib/words.js";
import { COLUMNS, FOUNDATIONS } from "../model/layout.js";
import { played } from "../model/moves.js";
import { describe } from "../model/speech.js";
import { announce, createPracticeBoard } from "./practice-board.js";

/** @import { Layout } from "../model/layout.js" */

/** @param {Layout} layout */
const lineOf = (layout) => layout.steps.map((step) => step.split(":")[0]);

/**
 * Whether a card has turned or been seen, left the stock and the waste, or gone home.
 * @param {Layout} start
 * @param {Layout} now
 */
function isAnswer(start, now) {
  /** @type {(layout: Layout, piles: string[]) => number} */
  const size = (layout, piles) => piles.reduce((sum, pile) => sum + layout.piles[pile].length, 0);
  return (
    COLUMNS.some((column) => now.hidden[column] < start.hidden[column]) ||
    now.piles.waste.includes(null) ||
    size(now, ["stock", "waste"]) < size(start, ["stock", "waste"]) ||
    size(now, FOUNDATIONS) > size(start, FOUNDATIONS)
  );
}

/**
 * @param {HTMLElement} puzzle
 * @param {(line: string[]) => Promise<boolean>} answer resolves to false if it could not be sent
 * @param {(hasMoved: boolean) => void} [onShow] whether the table now differs from the question's
 */
export function bindAnswering(puzzle, answer, onShow) {
  /** @type {Layout} */
  const start = JSON.parse(byId("layout").textContent ?? "");
  const [undo, prompt] = [byId("undo"), byId("prompt")];
  const question = prompt.textContent;
  let layout = start;
  let isSending = false;
  /** The layout before each input. @type {Layout[]} */
  const earlier = [];

  const board = createPracticeBoard(
    one(".board", puzzle),
    () => layout,
    { onAction: play, takesMoves: () => !isSending },
    { u: takeBack, z: takeBack },
  );

  /** @param {Layout} next */
  function show(next) {
    layout = next;
    board.show(layout);
    undo.ariaDisabled = `${!earlier.length}`;
    const hasMovedCard = layout.steps.some((step) => step.includes("-"));
    prompt.textContent =
      hasMovedCard && !isSending ? message("And then? Finish the play.") : question;
    board.mark("top", all(`[data-seen="${layout.piles.waste.at(-1)}"]`, puzzle));
    board.whenPainted(() => onShow?.(layout !== start));
  }

  /** @param {string[]} line */
  async function send(line) {
    isSending = true;
    if (await answer(line)) return;
    isSending = false;
    earlier.length = 0;
    show(start);
  }

  /** @param {string} move */
  function play(move) {
    const next = !isSending && played(layout, move);
    if (!next) return;
    announce(describe(move, layout, next));
    earlier.push(layout);
    if (isAnswer(start, next)) void send(lineOf(next));
    show(next);
  }

  function takeBack() {
    const before = !isSending && earlier.pop();
    if (!before) return;
    show(before);
    announce(message("Undone."));
  }

  undo.addEventListener("click", takeBack);
  byId("give-up").addEventListener("click", (event) => {
    event.preventDefault();
    if (!isSending) void send([]);
  });
  // A seen card is drawn to from where the stock stood at first, whatever was drawn since.
  puzzle.addEventListener("click", (event) => {
    const draws = within(event, "[data-draws]")?.dataset.draws;
    if (draws === undefined || isSending) return;
    const cardMoves = lineOf(layout).filter((move) => move.includes("-"));
    const line = [...cardMoves, ...draws.split(" ").filter(Boolean)];
    const next = line.reduce((before, move) => played(before, move) ?? before, start);
    earlier.push(layout);
    if (isAnswer(start, next)) void send(lineOf(next));
    show(next);
    const card = within(event, "[data-draws]")?.ariaLabel ?? "";
    announce(message("On top of the waste: %(card)s.", { card }));
  });
  show(start);
}
