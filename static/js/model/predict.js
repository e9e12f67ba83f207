// What an action will do to the table, as far as that can be told before the server answers.

import { locate, moveTo, partsOf } from "./layout.js";
import { bestSpot, targetsOf } from "./spots.js";

/** @import { Layout, Pile } from "./layout.js" */

const MOVES_NO_CARD = ["look", "read", "moves", "hint", "check", "link"];
// Whether these are allowed is not for the script to know.
const MAY_BE_REFUSED = /^(hint|check|link|pause|resume)/;
const LONGEST_BATCH = 50;

/**
 * @param {Layout} layout
 * @param {string} action
 * @returns {Layout | null} null if the server is likely to refuse
 */
export function predict(layout, action) {
  const [name, card] = action.split(":");
  if (MOVES_NO_CARD.includes(name)) return layout;
  if (name === "pause" || name === "resume") return { ...layout, paused: name === "pause" };
  const blind = { ...layout, blind: true, hint: undefined };
  if (name === "undo" && layout.revivable) return { ...blind, over: false };
  if (layout.blind || layout.over || layout.paused) return blind;
  if (name === "undo") return canUndo(layout) ? (undone(layout) ?? blind) : null;
  if (name === "redo") return layout.redo ? (redone(layout) ?? blind) : null;
  if (name === "again") return amended(layout, card);
  if (name === "tap" || name === "double") {
    if (card in layout.piles) return blind;
    const pile = bestSpot(layout, card, name === "double");
    return pile ? played(layout, moveTo(card, pile)) : null;
  }
  return /^(draw|redeal|..-.)$/.test(action) ? played(layout, action) : blind;
}

/**
 * @param {Layout} start
 * @param {{ action: string }[]} queue
 */
export function predictAll(start, queue) {
  return queue.reduce((before, { action }) => predict(before, action) ?? before, start);
}

/**
 * How many actions can travel together. A refusal drops the rest of its batch, so nothing goes
 * behind a doubtful one.
 * @param {Layout} start
 * @param {{ action: string }[]} queue
 */
export function batchSize(start, queue) {
  /** @type {Layout | null} */
  let layout = start;
  for (const [i, { action }] of queue.entries()) {
    // How the old game ended has to be seen before another takes its place.
    if (action === "restart" && i) return i;
    layout = predict(layout, action);
    if (!layout || layout.blind || MAY_BE_REFUSED.test(action) || i + 1 === LONGEST_BATCH)
      return i + 1;
  }
  return queue.length;
}

/** @param {Layout} layout */
export const canUndo = (layout) => layout.depth > 0 && layout.undos > 0;

/**
 * @param {Layout} layout
 * @param {string} move
 * @returns {Layout | null}
 */
function played(layout, move) {
  const changed = changedPiles(layout, move);
  if (!changed) return null;
  return {
    ...layout,
    piles: { ...layout.piles, ...changed },
    depth: layout.depth + 1,
    redeals: layout.redeals - Number(move === "redeal"),
    move,
    before: layout,
    after: undefined,
    redo: undefined,
    hint: undefined,
  };
}

/**
 * @param {Layout} layout
 * @param {string} move
 * @returns {Record<string, Pile> | null}
 */
function changedPiles(layout, move) {
  const { stock, waste } = layout.piles;
  if (move === "draw") {
    if (!stock.length) return null;
    return { stock: stock.slice(layout.draw), waste: [...waste, ...stock.slice(0, layout.draw)] };
  }
  if (move === "redeal") {
    if (stock.length || !waste.length || !layout.redeals) return null;
    return { stock: waste.map(() => null), waste: [] };
  }
  const [card, target] = partsOf(move);
  const found = locate(layout, card);
  if (!found || !targetsOf(layout, card).includes(target)) return null;
  return {
    [found.pile]: layout.piles[found.pile].slice(0, -found.run.length),
    [target]: [...layout.piles[target], ...found.run],
  };
}

/** @param {Layout} layout */
function undone(layout) {
  const { before, move, undos } = layout;
  if (!before) return null;
  return { ...before, undos: undos - 1, paused: false, hint: undefined, redo: move, after: layout };
}

/** @param {Layout} layout */
function redone(layout) {
  const { after, undos } = layout;
  return after ? { ...after, undos, paused: false, hint: undefined, before: layout } : null;
}

/**
 * @param {Layout} layout
 * @param {string} card
 */
function amended(layout, card) {
  const raised = layout.move?.startsWith(card) && played(layout, moveTo(card, "F"));
  return raised ? { ...raised, depth: layout.depth, before: layout.before } : layout;
}
