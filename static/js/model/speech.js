// The table and its moves in words, as solitaire_site/play/speech.py has them.

import { counted } from "../lib/format.js";
import { cardName, SUIT_NAMES } from "./cards.js";
import { COLUMNS, faceUp, locate, partsOf, PILES } from "./layout.js";

/** @import { Layout, Pile } from "./layout.js" */

const UNKNOWN = "a card not yet shown";
/** @type {Record<string, string>} */
export const ENDINGS = {
  won: "You won",
  "dead-end": "No way forward",
  "time-up": "Time is up",
  "gave-up": "You gave up",
};

/** @param {Pile} cards */
const names = (cards) => cards.map((card) => (card ? cardName(card) : UNKNOWN)).join(", ");

/** @param {Pile} cards the top one last */
function topFirst(cards) {
  const under = cards.slice(0, -1).reverse();
  return names(cards.slice(-1)) + (under.length ? `, over ${names(under)}` : "");
}

/**
 * @param {Layout} layout
 * @param {string} pile
 * @param {number} wasteCards how many of the waste's are named
 */
export function pileName(layout, pile, wasteCards = layout.rules.draw) {
  const { piles, hidden, redeals } = layout;
  const cards = piles[pile];
  if (pile === "stock") {
    const name = `Stock: ${cards.length ? counted(cards.length, "card") : "empty"}`;
    if (redeals !== null) return `${name}, ${counted(redeals, "redeal")} left`;
    return !cards.length && piles.waste.length ? `${name}, redeal` : name;
  }
  if (pile === "waste") return `Waste: ${topFirst(cards.slice(-wasteCards)) || "empty"}`;
  if (!COLUMNS.includes(pile)) {
    return `Foundation of ${SUIT_NAMES[pile[1]]}: ${names(cards.slice(-1)) || "empty"}`;
  }
  const faceDown = hidden[pile] ? `${hidden[pile]} hidden, ` : "";
  return `Column ${pile}: ${faceDown}${names(faceUp(layout, pile)) || "empty"}`;
}

/**
 * @param {Layout} layout
 * @param {string} card
 */
export function runName(layout, card) {
  const others = (locate(layout, card)?.run.length ?? 1) - 1;
  return others ? `${cardName(card)} with ${others} more` : cardName(card);
}

/** @param {Layout} layout */
export function wholeTable(layout) {
  if (layout.paused) return "The game is paused.";
  const undos = layout.undos === null ? [] : [`${counted(layout.undos, "undo")} left`];
  const piles = PILES.map((pile) => pileName(layout, pile));
  return `${[...piles, `${layout.moves} move${layout.moves === 1 ? "" : "s"}`, ...undos].join(". ")}.`;
}

/**
 * @param {string} action one that was predicted
 * @param {Layout} before
 * @param {Layout} after
 * @returns {string} empty if it takes the server to say it
 */
export function describe(action, before, after) {
  let said = { pause: "Paused.", resume: "Resumed." }[action] ?? "";
  if (action === "undo") said = undone(before, after);
  else if (action === "redo") said = `Redone: ${lastStep(after)}`;
  else if (/^(draw|redeal|..-.|again:..)$/.test(action)) said = lastStep(after);
  return said.includes(UNKNOWN) ? "" : said;
}

/** @param {Layout} layout */
function lastStep(layout) {
  const [move, source, turned] = (layout.steps.at(-1) ?? "").split(":");
  const stock = `${pileName(layout, "stock")}.`;
  if (move === "redeal") return `Redealt. ${stock}`;
  if (move === "draw") {
    const drawn = `Drew ${topFirst(layout.piles.waste.slice(-Number(source)))}.`;
    return layout.piles.stock.length ? drawn : `${drawn} ${stock}`;
  }
  const sentence = `${moveName(layout, move)}.`;
  if (turned) return `${sentence} Turned ${names(faceUp(layout, source))}.`;
  if (source === "waste") return `${sentence} ${pileName(layout, "waste", 1)}.`;
  const isEmptied = COLUMNS.includes(source) && !layout.piles[source].length;
  return isEmptied ? `${sentence} Column ${source} is empty.` : sentence;
}

/**
 * @param {Layout} before
 * @param {Layout} after
 */
function undone(before, after) {
  const [move, source, turned] = (before.steps.at(-1) ?? "").split(":");
  const sentences = [
    `Undone: ${moveName(before, move)}.`,
    turned && `${names(faceUp(before, source))} is face down again.`,
    !move.includes("-") && `${pileName(after, "waste", 1)}.`,
    after.undos !== null && `${counted(after.undos, "undo")} left.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Layout} layout just after the move
 * @param {string} move
 */
function moveName(layout, move) {
  if (!move.includes("-")) return move;
  const [card, pile] = partsOf(move);
  return `${runName(layout, card)} to ${COLUMNS.includes(pile) ? `column ${pile}` : "its foundation"}`;
}
