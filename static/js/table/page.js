// The parts of the table page that its scripts share. main.js makes them and hands them round.

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {HTMLFormElement} form
 * @property {HTMLElement} table a swap morphs it in place, so it stays the same element
 * @property {import("../board/board.js").Board} board
 * @property {import("../model/session.js").Session} session
 * @property {import("../model/clock.js").Clock} clock
 * @property {import("../records/saved-games.js").Slot} slot
 * @property {import("./messages.js").Messages} messages
 * @property {Record<string, string | boolean>} settings
 */

export {};
