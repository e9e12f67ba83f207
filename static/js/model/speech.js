// The table and its moves in words. The messages are those of solitaire_site/play/speech.py.

import { inContext, message, plural, sentences, series } from "../lib/words.js";
import { cardName } from "./cards.js";
import { COLUMNS, faceUp, locate, partsOf, PILES } from "./layout.js";

/** @import { Layout, Pile } from "./layout.js" */

// Translators: stands for a card's name, while a ranked game waits for the server to turn it.
const UNKNOWN = message("a card not yet shown");
/** @type {Record<string, string>} */
export const ENDINGS = {
  won: message("You won"),
  "dead-end": message("No way forward"),
  "time-up": message("Time is up"),
  "gave-up": message("Game over"),
};
/** @type {Record<string, string>} */
const STOCK_MOVES = { draw: inContext("move", "draw"), redeal: inContext("move", "redeal") };
/** @type {Record<string, string>} */
const FOUNDATION_NAMES = {
  FC: message("Foundation of clubs"),
  FD: message("Foundation of diamonds"),
  FH: message("Foundation of hearts"),
  FS: message("Foundation of spades"),
};

/** @param {string} label */
export const fullStop = (label) => inContext("a label read as a sentence", "%(label)s.", { label });
/** @param {number} moves */
export const movesLabel = (moves) => plural("%(count)s move", "%(count)s moves", moves);

/** @param {Pile} cards */
const names = (cards) => series(cards.map((card) => (card ? cardName(card) : UNKNOWN)));

/** @param {Pile} fan the top card last */
const topAndRest = (fan) => ({
  card: names(fan.slice(-1)),
  cards: names(fan.slice(0, -1).reverse()),
});

/**
 * @param {Layout} layout
 * @param {string} pile
 */
export function pileName(layout, pile) {
  if (pile === "stock") return stockName(layout);
  if (pile === "waste") return wasteName(layout, layout.rules.draw);
  return COLUMNS.includes(pile) ? columnName(layout, pile) : foundationName(layout, pile);
}

/**
 * @param {Layout} layout
 * @param {string} first the lowest card of the run
 */
export function runName(layout, first) {
  const [card, others] = [cardName(first), cardsOn(layout, first)];
  if (!others) return card;
  // Translators: a card with the cards that lie on it.
  return plural("%(card)s with %(count)s more", "%(card)s with %(count)s more", others, { card });
}

/** @param {Layout} layout */
export function wholeTable(layout) {
  if (layout.paused) return message("The game is paused.");
  const labels = [...PILES.map((pile) => pileName(layout, pile)), movesLabel(layout.moves)];
  return sentences(...labels.map(fullStop), undosLeft(layout));
}

/**
 * @param {string} action one that was predicted
 * @param {Layout} before
 * @param {Layout} after
 * @returns {string} empty if it takes the server to say it
 */
export function describe(action, before, after) {
  let said = "";
  if (action === "pause") said = message("Paused.");
  else if (action === "resume") said = message("Resumed.");
  else if (action === "undo") said = undone(before, after);
  else if (action === "redo")
    said = message("Redone: %(sentences)s", { sentences: lastStep(after) });
  else if (/^(draw|redeal|..-.|again:..)$/.test(action)) said = lastStep(after);
  return said.includes(UNKNOWN) ? "" : said;
}

/** @param {Layout} layout */
function stockName({ piles: { stock, waste }, redeals }) {
  let name = message("Stock: empty");
  if (stock.length) name = plural("Stock: %(count)s card", "Stock: %(count)s cards", stock.length);
  else if (waste.length && redeals === null) name = message("Stock: empty, redeal");
  if (redeals === null) return name;
  return series([name, plural("%(count)s redeal left", "%(count)s redeals left", redeals)]);
}

/**
 * @param {Layout} layout
 * @param {number} shown how many of its cards are named
 */
function wasteName({ piles: { waste } }, shown) {
  if (!waste.length) return message("Waste: empty");
  const fan = topAndRest(waste.slice(-shown));
  return fan.cards
    ? message("Waste: %(card)s, over %(cards)s", fan)
    : message("Waste: %(card)s", fan);
}

/**
 * @param {Layout} layout
 * @param {string} pile
 */
function foundationName({ piles }, pile) {
  const places = { foundation: FOUNDATION_NAMES[pile], card: names(piles[pile].slice(-1)) };
  return places.card
    ? message("%(foundation)s: %(card)s", places)
    : message("%(foundation)s: empty", places);
}

/**
 * @param {Layout} layout
 * @param {string} column
 */
function columnName(layout, column) {
  const places = { column, cards: names(faceUp(layout, column)) };
  if (!places.cards) return message("Column %(column)s: empty", places);
  if (!layout.hidden[column]) return message("Column %(column)s: %(cards)s", places);
  return plural(
    "Column %(column)s: %(count)s hidden, %(cards)s",
    "Column %(column)s: %(count)s hidden, %(cards)s",
    layout.hidden[column],
    places,
  );
}

/** @param {Layout} layout */
function lastStep(layout) {
  const [move, source, turned] = (layout.steps.at(-1) ?? "").split(":");
  if (move === "redeal") return sentences(message("Redealt."), fullStop(stockName(layout)));
  if (move === "draw") {
    const fan = topAndRest(layout.piles.waste.slice(-Number(source)));
    const drawn = fan.cards
      ? message("Drew %(card)s, over %(cards)s.", fan)
      : message("Drew %(card)s.", fan);
    return sentences(drawn, !layout.piles.stock.length && fullStop(stockName(layout)));
  }
  let uncovered = "";
  if (turned) uncovered = message("Turned %(card)s.", { card: names(faceUp(layout, source)) });
  else if (source === "waste") uncovered = fullStop(wasteName(layout, 1));
  else if (COLUMNS.includes(source) && !layout.piles[source].length)
    uncovered = message("Column %(column)s is empty.", { column: source });
  return sentences(fullStop(moveName(layout, move)), uncovered);
}

/**
 * @param {Layout} before
 * @param {Layout} after
 */
function undone(before, after) {
  const [move, source, turned] = (before.steps.at(-1) ?? "").split(":");
  return sentences(
    message("Undone: %(move)s.", { move: moveName(before, move) }),
    turned && message("%(card)s is face down again.", { card: names(faceUp(before, source)) }),
    move in STOCK_MOVES && fullStop(wasteName(after, 1)),
    undosLeft(after),
  );
}

/**
 * @param {Layout} layout just after the move
 * @param {string} move
 */
export function moveName(layout, move) {
  if (move in STOCK_MOVES) return STOCK_MOVES[move];
  const [moved, column] = partsOf(move);
  const [places, others] = [{ card: cardName(moved), column }, cardsOn(layout, moved)];
  if (!COLUMNS.includes(column)) return message("%(card)s to its foundation", places);
  if (!others) return message("%(card)s to column %(column)s", places);
  return plural(
    "%(card)s with %(count)s more to column %(column)s",
    "%(card)s with %(count)s more to column %(column)s",
    others,
    places,
  );
}

/** @type {(layout: Layout, card: string) => number} */
const cardsOn = (layout, card) => (locate(layout, card)?.run.length ?? 1) - 1;

/** @param {Layout} layout */
const undosLeft = ({ undos }) =>
  undos !== null && plural("%(count)s undo left.", "%(count)s undos left.", undos);
