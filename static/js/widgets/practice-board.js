// A board that is played on with no game behind it, by touch, mouse, keys and screen reader.

import { createBoard } from "../board/board.js";
import { setTexts, within } from "../lib/dom.js";
import { keyOf } from "../lib/keys.js";
import { wholeTable } from "../model/speech.js";

/** @import { Play } from "../board/board.js" */
/** @import { Layout } from "../model/layout.js" */

/** Tell a screen reader. @param {string} announcer */
export const announce = (announcer) => setTexts({ announcer });

/**
 * @param {HTMLElement} element a `.board` in a `.stage`
 * @param {() => Layout} current
 * @param {Pick<Play, "onAction" | "takesMoves"> & Partial<Play>} play
 * @param {Record<string, () => void>} ownKeys by `keyOf`. They work while no move is taken, too
 */
export function createPracticeBoard(element, current, play, ownKeys) {
  element.inert = false;
  const board = createBoard(element, {
    layout: current(),
    // One tap would choose the card's place for the player, and that may be the question.
    tapSelects: () => true,
    announce,
    explain: announce,
    ...play,
  });

  /** @type {Record<string, (event: KeyboardEvent) => void>} */
  const keys = {
    t: () => announce(wholeTable(current())),
    escape: () => board.input?.putBack(),
    ...ownKeys,
  };
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const command = keys[key] ?? (play.takesMoves() && board.input?.keys[key]);
    const isForTable = within(event, '.stage, [tabindex="-1"]') || event.target === document.body;
    if (!command || !isForTable || !element.isConnected) return;
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    event.preventDefault();
    command(event);
  });
  return board;
}
