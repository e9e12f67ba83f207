// The table as one Tab stop with a cursor, and the keys that work anywhere on the page.

import { openDialog } from "./dialogs.js";
import { endDrag } from "./drag.js";
import { leaveFullScreen } from "./full-screen.js";
import { describeRun, dropOn, heldCard, hold, pickUp, putBack } from "./hand.js";
import { sendToBestSpot, tapStock } from "./hand.js";
import { COLUMNS, locate, movableCards, PILES } from "./layout.js";
import { announce } from "./messages.js";
import { board, cardElement, mark, one, pileElement, within } from "./page.js";
import { layout, send, takesMoves } from "./session.js";
import { settings } from "./settings.js";
import { bestSpot } from "./spots.js";
import { onShow } from "./view.js";

const TEXT_FIELD = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";

const CLOSE_A_DIALOG = ["d", "u", "z", "h"];

let cursor = "stock";
/** The card chosen with ↑ and ↓. @type {string | null} */
let chosen = null;
let heldExactly = false;

/** @param {string} pile */
const placeOf = (pile) => one(".place", pileElement(pile));
const cardAtCursor = () => chosen ?? movableCards(layout(), cursor).at(-1);

export const focusTable = () => placeOf(cursor).focus({ preventScroll: true });

/** @param {string} pile */
export function pointAt(pile) {
  if (pile !== cursor) chosen = null;
  cursor = pile;
  showCursor();
  focusTable();
}

/** @param {string} pile */
export function pressPile(pile) {
  pointAt(pile);
  const card = cardAtCursor();
  if (pile === "stock") tapStock();
  else if (heldCard()) dropOn(pile, !heldExactly);
  else if (card) {
    heldExactly = chosen !== null;
    pickUp(card);
  } else announce("There is no card to pick up.");
}

function showCursor() {
  if (chosen && locate(layout(), chosen)?.pile !== cursor) chosen = null;
  for (const pile of PILES) {
    const tabIndex = pile === cursor ? "0" : "-1";
    if (placeOf(pile).getAttribute("tabindex") !== tabIndex) {
      placeOf(pile).setAttribute("tabindex", tabIndex);
    }
  }
  const card = cardAtCursor();
  mark("cursor", ((card && locate(layout(), card)?.run) || []).map(cardElement));
}

onShow(showCursor);

/** @param {number} by -1 takes in one more card of the run */
function stretch(by) {
  const cards = movableCards(layout(), cursor);
  const held = heldCard();
  const holdsHere = held !== null && cards.includes(held);
  const current = holdsHere ? held : cardAtCursor();
  if (!current) return;
  chosen = cards[cards.indexOf(current) + by] ?? current;
  if (holdsHere) {
    hold(chosen);
    heldExactly = true;
  }
  showCursor();
  announce(describeRun(chosen));
}

function bestSpotForPile() {
  if (cursor === "stock") return tapStock();
  const cards = movableCards(layout(), cursor);
  const [top, base] = [cards.at(-1), cards[0]];
  const spotOf = (/** @type {string | undefined} */ card) => card && bestSpot(layout(), card);
  const prefersRun = spotOf(base) && !spotOf(top)?.startsWith("F");
  const card = heldCard() ?? chosen ?? (prefersRun ? base : top);
  if (card) sendToBestSpot(card);
  else if (layout().piles[cursor].length) send(`tap:${cursor}`);
  else announce("This pile is empty.");
}

/** @param {number} by */
const step = (by) => pointAt(PILES.at((PILES.indexOf(cursor) + by) % PILES.length) ?? cursor);

/** Keys that need cards to play with. @type {Record<string, (event: KeyboardEvent) => void>} */
const TABLE_KEYS = {
  arrowleft: () => step(-1),
  arrowright: () => step(1),
  arrowup: () => stretch(-1),
  arrowdown: () => stretch(1),
  b: bestSpotForPile,
  d: (event) => tapStock(!event.repeat),
  h: (event) => event.repeat || send("hint"),
  f: () => document.getElementById("finish")?.click(),
  ...Object.fromEntries(COLUMNS.map((column) => [column, () => pointAt(column)])),
};

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const PAGE_KEYS = {
  u: () => send("undo"),
  z: () => send("undo"),
  y: () => send("redo"),
  p: () => send(layout().paused ? "resume" : "pause"),
  t: () => send("read"),
  m: () => send("moves"),
  "?": () => openDialog("keys"),
  escape() {
    if (!heldCard()) return leaveFullScreen();
    putBack();
    endDrag(false);
  },
};

/**
 * @param {KeyboardEvent} event
 * @returns {((event: KeyboardEvent) => void) | undefined}
 */
function commandFor(event) {
  if (event.altKey || within(event, TEXT_FIELD)) return;
  const key = event.key.toLowerCase();
  if (document.querySelector("dialog[open]") && !CLOSE_A_DIALOG.includes(key)) return;
  if (event.ctrlKey || event.metaKey) {
    return key === "z" || key === "y" ? PAGE_KEYS[event.shiftKey ? "y" : key] : undefined;
  }
  const onTable = within(event, ".board") !== null;
  if (!onTable && settings.lettersOff && key !== "escape") return;
  const scrollsOrSteps = key === "arrowup" || key === "arrowdown" || event.target !== document.body;
  if (!onTable && key.startsWith("arrow") && scrollsOrSteps) return;
  return PAGE_KEYS[key] ?? (takesMoves() ? TABLE_KEYS[key] : undefined);
}

addEventListener("keydown", (event) => {
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
  command(event);
});

// A screen reader may put the focus on any pile by itself.
board.addEventListener("focusin", (event) => {
  const pile = within(event, "[data-pile]")?.dataset.pile;
  if (!pile || pile === cursor) return;
  [cursor, chosen] = [pile, null];
  showCursor();
});
