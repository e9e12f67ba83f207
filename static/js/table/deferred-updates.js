// The page follows a move one frame late, so that its cards set off sooner.

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../model/session.js" */

/**
 * The session, for listeners that hear of a move only when the board has painted it.
 * @param {Session} session
 * @param {Board} board
 * @returns {Session}
 */
export function behindTheCards(session, board) {
  /** @type {(name: any, listener: Function) => void} */
  const on = (name, listener) =>
    session.on(name, (/** @type {unknown[]} */ ...values) => {
      if (name === "show" || name === "play") board.whenPainted(() => listener(...values));
      else listener(...values);
    });
  return { ...session, on };
}
