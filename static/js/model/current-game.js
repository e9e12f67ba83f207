// The game that a session is playing, and what the player sees of it. The session's parts share it.

import { gameFrom, predicted, withdraw } from "./game.js";
import { takesMoves } from "./layout.js";

/** @import { Game, Table } from "./game.js" */
/** @import { Emit, Surroundings } from "./session.js" */
/** @typedef {ReturnType<typeof createCurrentGame>} CurrentGame */

/**
 * @param {Table} dealt the table that came with the page
 * @param {Pick<Surroundings, "clock" | "slot">} surroundings
 * @param {Emit} emit
 * @param {() => void} onReplaced
 */
export function createCurrentGame(dealt, { clock, slot }, emit, onReplaced) {
  const current = {
    game: gameFrom(dealt),
    /** Null while a game that was saved without a layout waits for the server. */
    shown: /** @type {Game["layout"]} */ (dealt.layout),
    /** The page came from the cache, so its game must not be played under the id that it has. */
    isCopy: false,
    /** The table in the page is not yet the server's own for this game. */
    needsLook: false,
    isUnsaved: false,

    show() {
      const { shown } = current;
      clock.setInPlay(Boolean(shown?.begun && takesMoves(shown)));
      if (shown) emit("show", shown);
    },

    save() {
      const { game, shown } = current;
      if (shown || game.queue.length) slot.save(game, shown, clock.elapsedMs());
      current.isUnsaved = false;
    },

    /**
     * A stored game has the page's options, but its release may have kept less of what they allow.
     * @param {Game} next
     * @param {number} ms
     * @param {boolean} isSaved it is not a new deal
     */
    replace(next, ms, isSaved) {
      withdraw(current.game.queue);
      const layout = next.layout && { ...next.layout, rules: dealt.layout.rules };
      current.game = { ...next, layout };
      current.shown = predicted(current.game);
      [current.needsLook, current.isCopy, current.isUnsaved] = [isSaved, false, false];
      clock.setInPlay(false);
      clock.set(ms);
      emit("load", isSaved);
      current.show();
      onReplaced();
    },

    /** Go back to the page's own table. The saved game stays until a move there replaces it. */
    reset: () => current.replace(gameFrom(dealt), 0, false),
  };
  return current;
}
