// The keys of the table page. Those that move the cursor are the board's own.

import { all, within } from "../lib/dom.js";
import { keyOf } from "../lib/keys.js";
import { wholeTable } from "../model/speech.js";
import { raiseSafeCards } from "./auto-play.js";

/** @import { Page } from "./page.js" */

const TEXT_FIELD = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";
const CLOSE_A_DIALOG = ["d", "u", "z", "h"];

/**
 * @param {Page} page
 * @param {(id: string) => void} openDialog
 * @param {() => void} leaveFullScreen
 */
export function bindKeys(page, openDialog, leaveFullScreen) {
  const { board, session, settings, notices } = page;
  /** Keys that need cards to play with. @type {Record<string, (event: KeyboardEvent) => void>} */
  const playKeys = {
    ...board.input?.keys,
    h: (event) => event.repeat || document.getElementById("hint")?.click(),
    a: () => raiseSafeCards(page),
    o: (event) => event.repeat || session.send("ask:odds"),
    f: () => document.getElementById("finish")?.click(),
  };

  /** @type {Record<string, (event: KeyboardEvent) => void>} */
  const pageKeys = {
    u: () => session.send("undo"),
    z: () => session.send("undo"),
    y: () => session.send("redo"),
    p: () => session.send(session.layout().paused ? "resume" : "pause"),
    t: () => notices.announce(wholeTable(session.layout())),
    m: () => session.send("moves"),
    "?": () => openDialog("keys"),
    escape() {
      if (board.input?.heldCard()) board.input.putBack();
      else leaveFullScreen();
    },
  };

  /**
   * @param {KeyboardEvent} event
   * @returns {((event: KeyboardEvent) => void) | undefined}
   */
  function commandFor(event) {
    if (event.altKey || within(event, TEXT_FIELD)) return;
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey) {
      return key === "z" || key === "y" ? pageKeys[event.shiftKey ? "y" : key] : undefined;
    }
    const onTable = within(event, ".board") !== null;
    if (!onTable && settings.lettersOff && key !== "escape") return;
    const scrollsOrSteps =
      key === "arrowup" || key === "arrowdown" || event.target !== document.body;
    if (!onTable && key.startsWith("arrow") && scrollsOrSteps) return;
    return pageKeys[key] ?? (session.takesMoves() ? playKeys[key] : undefined);
  }

  addEventListener("keydown", (event) => {
    const command = commandFor(event);
    if (!command) return;
    const open = all("dialog[open], .drop:popover-open");
    if (open.some(({ id }) => id === "confirm" || !CLOSE_A_DIALOG.includes(keyOf(event)))) return;
    event.preventDefault();
    for (const card of open) card instanceof HTMLDialogElement ? card.close() : card.hidePopover();
    command(event);
  });
}
