// One of the player's own mistakes, on the cards, with an arrow for each of the two plays.

import { createArrows } from "../board/arrows.js";
import { cardPicture, cardsOnShow } from "../board/paint.js";
import { html, svg } from "../lib/dom.js";
import { dotted, shortDate } from "../lib/format.js";
import { inContext, message, series } from "../lib/words.js";
import { cardName, isRed, SUITS } from "../model/cards.js";
import { COLUMNS, faceUp, locate, partsOf, PILES } from "../model/layout.js";
import { wholeTable } from "../model/speech.js";
import { gameName } from "../records/names.js";
import { layoutOf } from "../records/short-position.js";
import { withElements } from "./sentence.js";

/** @import { Layout } from "../model/layout.js" */
/** @import { Example } from "../records/reviewed-games.js" */

// In card widths, as insights.css has them: the top row with a whole card, a face and a back.
const [LEAST_DEPTH, FACE_STEP, BACK_STEP] = [3.2, 0.52, 0.16];

/**
 * @param {Example} example
 * @returns {{ element: HTMLElement, showArrows: (areOn: boolean) => void }} arrows need the element in the page
 */
export function drawExample({ record, summary, mistake }) {
  const layout = { ...layoutOf(mistake.position, summary), moves: Math.max(mistake.move - 1, 0) };
  const [played, better] = [mistake.played, mistake.better].map(
    (play) => play?.match(/\S+/g) ?? [],
  );
  const [wrong, right] = [tellingMove(played, better), tellingMove(better, played)];
  const marks = { [wrong.slice(0, 2)]: "played", [right.slice(0, 2)]: "better" };
  const board = html(
    "div",
    { class: "board", "aria-hidden": "true" },
    ...PILES.map((name) => pile(layout, name, marks)),
  );
  const felt = html("div", { class: "felt", role: "img", "aria-label": wholeTable(layout) }, board);
  felt.style.setProperty("--depth", `${depthOf(layout)}`);
  const where = dotted(
    gameName(record),
    !record.day && shortDate(record.begunDay),
    // Translators: a noun, and the move's number.
    message("Move %(number)s", { number: mistake.move }),
  );
  const caption = html(
    "figcaption",
    {},
    // Translators: `game` is such as "Daily of 3 May".
    html("small", {}, message("From your own play: %(game)s", { game: where })),
    playLine("played", inContext("the move that the player made", "You"), played, layout),
    better.length > 0 && playLine("better", inContext("a better move", "Better"), better, layout),
  );
  const show = createArrows(board);
  const isInStock = right.includes("-") && !locate(layout, right.slice(0, 2));
  const arrows = [
    { move: wrong, colour: "var(--bad)" },
    { move: right, colour: "var(--good)", hasGhost: isInStock },
  ]
    .filter(({ move }) => move)
    .map((arrow) =>
      arrow.move === "draw" && !layout.piles.stock.length ? { ...arrow, move: "redeal" } : arrow,
    );
  return {
    element: html("figure", { class: "example" }, felt, caption),
    showArrows: (areOn) => show(areOn ? arrows : []),
  };
}

/**
 * The first move of a card that the other play does not make. Empty if the game was given up.
 * @type {(play: string[], other: string[]) => string}
 */
function tellingMove(play, other) {
  const moves = play.filter((move) => move !== "draw");
  return moves.find((move) => !other.includes(move)) ?? play.at(-1) ?? "";
}

/** @type {(layout: Layout, name: string, marks: Record<string, string>) => HTMLElement} */
function pile(layout, name, marks) {
  const count = layout.piles[name].length;
  const isFoundation = name.startsWith("F");
  const kind = COLUMNS.includes(name) ? "column" : isFoundation ? "foundation" : name;
  const isFanned = name === "waste" && layout.rules.draw > 1;
  const canRedeal = name === "stock" && layout.redeals !== 0 && layout.piles.waste.length > 0;
  const sign = isFoundation ? `suit-${name[1]}` : canRedeal && "redeal";
  return html(
    "div",
    { class: `pile ${kind}${isFanned ? " fanned" : ""}`, "data-pile": name, "data-count": count },
    html("i", { class: "place" }, sign && svg("svg", {}, svg("use", { href: `#${sign}` }))),
    name === "stock" && html("span", { class: "count" }, `${count}`),
    ...cardsOnShow(layout, name).map((card) => {
      if (!card) return html("i", { class: "card back" });
      const face = html("i", { class: "card", "data-card": card }, cardPicture(card));
      if (marks[card]) face.dataset.mark = marks[card];
      return face;
    }),
  );
}

/** In card widths, with room for a card more on the longest column. @param {Layout} layout */
function depthOf(layout) {
  const lengths = COLUMNS.map(
    (column) => layout.hidden[column] * BACK_STEP + faceUp(layout, column).length * FACE_STEP,
  );
  return Math.min(LEAST_DEPTH + Math.max(...lengths), 8) * 0.92;
}

/** @type {(mark: string, label: string, play: string[], layout: Layout) => HTMLElement} */
function playLine(mark, label, play, layout) {
  const words = withElements((place) => {
    // Translators: a label: the player stopped at this position.
    if (!play.length) return message("Stopped here");
    if (play.join() === "draw") return message("Draw from the stock");
    return series(
      play.flatMap((move, index) => {
        if (move === "draw") return [];
        const [card, target] = partsOf(move);
        const isDrawn = play[index - 1] === "draw" && !faceUpInColumns(layout).includes(card);
        return moveWords(place(cardWord(card)), target, isDrawn);
      }),
    );
  });
  return html("p", {}, html("b", { "data-mark": mark }, label), " ", ...words);
}

/** @param {Layout} layout */
const faceUpInColumns = (layout) => COLUMNS.flatMap((column) => faceUp(layout, column));

/** @type {(card: string, column: string, isDrawn: boolean) => string} */
function moveWords(card, column, isDrawn) {
  if (COLUMNS.includes(column)) {
    return isDrawn
      ? message("%(card)s from the stock to column %(column)s", { card, column })
      : message("%(card)s to column %(column)s", { card, column });
  }
  return isDrawn
    ? message("%(card)s from the stock to its foundation", { card })
    : message("%(card)s to its foundation", { card });
}

/** As common/words.py draws a card within a sentence. @param {string} card */
function cardWord(card) {
  /** @type {Record<string, string>} */
  const ownLetters = {
    A: inContext("letter on an Ace", "A"),
    J: inContext("letter on a Jack", "J"),
    Q: inContext("letter on a Queen", "Q"),
    K: inContext("letter on a King", "K"),
  };
  const own = "ownLetters" in document.documentElement.dataset && ownLetters[card[0]];
  const face = `${own || card[0].replace("T", "10")}${"♣♦♥♠"[SUITS.indexOf(card[1])]}\ufe0e`;
  return html(
    "span",
    { class: isRed(card) ? "card-word red" : "card-word" },
    html("span", { "aria-hidden": "true" }, face),
    html("span", { class: "unseen" }, cardName(card)),
  );
}
