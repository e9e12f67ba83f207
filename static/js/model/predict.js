// What an action will do to the table, as far as that can be told before the server answers.

import { KING } from "./cards.js";
import { isDeadEnd } from "./dead-end.js";
import {
  canUndo,
  FOUNDATIONS,
  foundationUpTo,
  moveTo,
  partsOf,
  PILES,
  takesMoves,
} from "./layout.js";
import { isWon, plainlyFinished, played, takenBack } from "./moves.js";

/** @import { Layout } from "./layout.js" */

const MOVE = /^(draw|redeal|..-.)$/;

/**
 * @param {Layout} layout
 * @param {string} action
 * @returns {Layout | null} null if the rules refuse it, or only the server can answer it
 */
export function predict(layout, action) {
  const [name, argument] = action.split(":");
  // The session has dealt the new game already.
  if (name === "restart" && argument) return layout;
  if (name === "resume") return layout.paused ? { ...layout, paused: false } : null;
  if (name === "undo") return canUndo(layout) && layout.steps.length ? undone(layout) : null;
  if (name === "again") return amended(layout, argument);
  if (layout.ending) return null;
  if (name === "give-up") return { ...layout, paused: false, ending: "gave-up" };
  if (action === "look:time-up") return { ...layout, ending: "time-up" };
  if (layout.paused) return null;
  if (name === "pause") return layout.rules.timed ? null : { ...layout, paused: true };
  if (name === "redo") return redone(layout);
  if (name === "finish") return finished(layout);
  return MOVE.test(action) ? judged(played({ ...layout, undone: [] }, action)) : null;
}

/**
 * Whether an action that cannot be predicted may still move cards.
 * @param {Layout} layout
 * @param {string} action
 */
export function mayMoveCards(layout, action) {
  if (action === "undo") return canUndo(layout);
  if (/^..-.$/.test(action)) return layout.piles[partsOf(action)[1]].at(-1) === null;
  return ["rewind", "retry", "restart"].includes(action);
}

/**
 * Whether an action is one that the rules decide, and no question for the server.
 * @param {string} action
 */
export const isPlay = (action) =>
  MOVE.test(action) || /^(undo|redo|again|pause|finish)/.test(action);

/** @param {Layout} layout */
export const canFinish = (layout) =>
  takesMoves(layout) && Boolean(layout.finishes || plainlyFinished(layout));

/**
 * @param {Layout | null} layout just after cards have moved
 * @returns {Layout | null}
 */
function judged(layout) {
  if (!layout) return null;
  const ending = isWon(layout) ? "won" : isDeadEnd(layout) ? "dead-end" : "";
  return { ...layout, ending, hint: undefined, finishes: undefined };
}

/** @param {Layout} layout */
function undone(layout) {
  const move = layout.steps[layout.steps.length - 1].split(":")[0];
  return {
    ...takenBack(layout),
    undone: [...layout.undone, move],
    undos: layout.undos && layout.undos - 1,
    ending: "",
    hint: undefined,
    finishes: undefined,
  };
}

/** @param {Layout} layout */
function redone(layout) {
  const move = layout.undone.at(-1);
  return move ? judged(played({ ...layout, undone: layout.undone.slice(0, -1) }, move)) : null;
}

/**
 * The card that has just gone to a column goes to its foundation instead.
 * @param {Layout} layout
 * @param {string} card
 */
function amended(layout, card) {
  const wasLast = new RegExp(`^${card}-\\d`).test(layout.steps.at(-1) ?? "");
  if (!wasLast || layout.paused || layout.undone.length) return null;
  if (layout.ending && layout.ending !== "dead-end") return null;
  return judged(played(takenBack(layout), moveTo(card, "F")));
}

/**
 * The server may find a shorter way, so the count of moves is only a first figure.
 * @param {Layout} layout
 */
function finished(layout) {
  if (!canFinish(layout)) return null;
  const home = (/** @type {string} */ pile) =>
    FOUNDATIONS.includes(pile) ? foundationUpTo(pile, KING) : [];
  const left = FOUNDATIONS.reduce((cards, pile) => cards + KING - layout.piles[pile].length, 0);
  const piles = Object.fromEntries(PILES.map((pile) => [pile, home(pile)]));
  return judged(
    plainlyFinished(layout) ?? { ...layout, piles, begun: true, moves: layout.moves + left },
  );
}
