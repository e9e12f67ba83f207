// What a move does to a layout, and taking it back. It mirrors game/position.py and steps.py.

import { KING, rankOf } from "./cards.js";
import { COLUMNS, FOUNDATIONS, locate, movableCards, moveTo, partsOf } from "./layout.js";
import { isSafeToRaise, takes, targetsOf } from "./spots.js";

/** @import { Layout } from "./layout.js" */

/** @param {Layout} layout */
export const isWon = ({ piles }) => FOUNDATIONS.every((pile) => piles[pile].length === KING);

/**
 * @param {Layout} layout
 * @param {string} move
 * @returns {Layout | null} null if it is not legal
 */
export function played(layout, move) {
  const { stock, waste } = layout.piles;
  if (move === "draw") {
    const drawn = stock.slice(0, layout.rules.draw);
    const piles = { stock: stock.slice(drawn.length), waste: [...waste, ...drawn] };
    return drawn.length ? stepped(layout, piles, `draw:${drawn.length}`) : null;
  }
  if (move === "redeal") {
    if (stock.length || !waste.length || layout.redeals === 0) return null;
    const next = stepped(layout, { stock: waste, waste: [] }, "redeal:0");
    return { ...next, moves: layout.moves, redeals: layout.redeals && layout.redeals - 1 };
  }
  const [card, target] = partsOf(move);
  const found = locate(layout, card);
  if (!found || !targetsOf(layout, card).includes(target)) return null;
  const { pile, run } = found;
  const left = layout.piles[pile].slice(0, -run.length);
  const turns = left.length > 0 && left.length === layout.hidden[pile];
  const piles = { [pile]: left, [target]: [...layout.piles[target], ...run] };
  const next = stepped(layout, piles, `${move}:${pile}${turns ? ":turned" : ""}`);
  return turns ? { ...next, hidden: { ...layout.hidden, [pile]: left.length - 1 } } : next;
}

/**
 * The layout before its last step.
 * @param {Layout} layout
 * @returns {Layout}
 */
export function takenBack(layout) {
  const [move, source, turned] = (layout.steps.at(-1) ?? "").split(":");
  const { stock, waste } = layout.piles;
  const piles = { ...layout.piles };
  const back = { ...layout, piles, steps: layout.steps.slice(0, -1), depth: layout.depth - 1 };
  if (move === "redeal") {
    Object.assign(piles, { stock: [], waste: stock });
    return { ...back, redeals: layout.redeals === null ? null : layout.redeals + 1 };
  }
  if (move === "draw") {
    const kept = waste.length - Number(source);
    Object.assign(piles, { stock: [...waste.slice(kept), ...stock], waste: waste.slice(0, kept) });
  } else {
    const [card, target] = partsOf(move);
    const at = piles[target].indexOf(card);
    piles[source] = [...piles[source], ...piles[target].slice(at)];
    piles[target] = piles[target].slice(0, at);
    if (turned) back.hidden = { ...layout.hidden, [source]: layout.hidden[source] + 1 };
  }
  return { ...back, moves: layout.moves - 1 };
}

/**
 * Raise the lowest card that fits, and turn the stock when none does, as game/finish.py does.
 * @param {Layout} layout
 * @returns {Layout | null} the won layout, if the rule book allows a finish and that way wins
 */
export function plainlyFinished(layout) {
  const { piles, hidden, rules } = layout;
  const hasTalon = piles.stock.length + piles.waste.length > 0;
  if (COLUMNS.some((column) => hidden[column]) || (rules.classic && hasTalon)) return null;
  /** @type {Layout | null} */
  let now = layout;
  let isIdlePass = false;
  while (now && !isWon(now)) {
    const card = lowestRising(now);
    if (card) [now, isIdlePass] = [played(now, moveTo(card, "F")), false];
    else if (now.piles.stock.length) now = played(now, "draw");
    else [now, isIdlePass] = [isIdlePass ? null : played(now, "redeal"), true];
  }
  return now;
}

/**
 * A card that automatic play may send up. It leaves alone one that the player took down, and in
 * draw 3 the waste, since taking a card from there changes every later draw.
 * @param {Layout} layout
 */
export function cardToRaise(layout) {
  const wasTakenBack = (/** @type {string} */ card) =>
    layout.steps.some((step) => step.startsWith(card) && step.includes(":F"));
  const piles = layout.rules.draw === 1 ? [...COLUMNS, "waste"] : COLUMNS;
  return rising(layout, piles).find((card) => isSafeToRaise(layout, card) && !wasTakenBack(card));
}

/**
 * The uncovered cards of some piles that fit their foundations.
 * @param {Layout} layout
 * @param {string[]} piles
 */
function rising(layout, piles) {
  const uncovered = piles.flatMap((pile) => movableCards(layout, pile).slice(-1));
  return uncovered.filter((card) => takes(layout, "F", card));
}

/**
 * @param {Layout} layout
 * @returns {string | undefined}
 */
function lowestRising(layout) {
  return rising(layout, [...COLUMNS, "waste"]).sort((a, b) => rankOf(a) - rankOf(b))[0];
}

/**
 * @param {Layout} layout
 * @param {Layout["piles"]} changed
 * @param {string} step
 * @returns {Layout}
 */
function stepped(layout, changed, step) {
  return {
    ...layout,
    piles: { ...layout.piles, ...changed },
    steps: [...layout.steps, step],
    depth: layout.depth + 1,
    moves: layout.moves + 1,
    begun: layout.begun || step !== "redeal:0",
  };
}
