// Only a win needs the celebrations, so they are a script of their own.

import { one } from "../lib/dom.js";

/**
 * @param {HTMLElement} board
 * @param {{ stars: number }} win
 */
export function celebrate(board, win) {
  import(one("[data-celebrations]").dataset.celebrations ?? "").then(
    (script) => script.celebrate(board, win),
    () => {}, // Without a connection, the result card is enough.
  );
}
