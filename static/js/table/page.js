// The parts of the table page that its scripts share. main.js makes them and hands them round.

import { one } from "../lib/dom.js";

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {HTMLFormElement} form
 * @property {HTMLElement} table a swap morphs it in place, so it stays the same element
 * @property {import("../board/board.js").Board} board
 * @property {import("../model/session.js").Session} session
 * @property {import("../model/clock.js").Clock} clock
 * @property {import("../records/saved-games.js").Slot} slot
 * @property {import("./notices.js").Notices} notices
 * @property {import("../lib/options.js").OptionSpelling} options
 * @property {Record<string, string | boolean>} settings
 * @property {import("./dealer.js").Deal} deal goes to another table without leaving the document
 */

/**
 * A part of the table that the script shows before the server does.
 * @param {string} selector
 */
export function tablePart(selector) {
  /** @type {HTMLTemplateElement} */
  const parts = one("#table-parts");
  return /** @type {HTMLElement} */ (one(selector, parts.content).cloneNode(true));
}
