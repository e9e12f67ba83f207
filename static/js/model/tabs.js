// Tabs share the saved game. The tab that owns it sends its queue, and the others follow.
//
// The owner is noted in the saved game, because Web Locks need HTTPS. No lock is needed: a batch
// can be sent twice, so another tab may take over at any moment.

import { predicted } from "./game.js";
import { takesMoves } from "./layout.js";

/** @import { Saved } from "../records/saved-games.js" */
/** @import { CurrentGame } from "./current-game.js" */
/** @import { Emit, Surroundings } from "./session.js" */
/** @typedef {ReturnType<typeof createTabs>} Tabs */

/**
 * @param {CurrentGame} current
 * @param {Pick<Surroundings, "clock" | "slot">} surroundings
 * @param {Emit} emit
 * @param {() => void} onTakenOver
 */
export function createTabs(current, { clock, slot }, emit, onTakenOver) {
  /** @param {Saved} saved */
  function resume(saved) {
    const { game, ms, savedAgoMs } = slot.adopt(saved);
    const now = predicted(game);
    const ranOn = clock.limitMs && now?.begun && !now.ending;
    current.replace(game, ms + (ranOn ? savedAgoMs : 0), true);
  }

  /** Take up what another tab has saved, rather than overwrite it. */
  function follow() {
    const saved = slot.savedElsewhere();
    if (!saved) return false;
    // The answer to a tab that has only just lost the game can land on top of newer moves.
    if (slot.isBehind(saved)) {
      current.save();
      return false;
    }
    if (current.isUnsaved) emit("trouble", "taken-back");
    resume(saved);
    return true;
  }

  function saveIfChanged() {
    if (current.isUnsaved && !follow()) current.save();
  }

  /** Make this the tab that plays the game and sends its queue. */
  function takeOver() {
    follow();
    if (current.game.queue.length && !slot.isOwner()) current.save();
    onTakenOver();
  }

  return {
    resume,
    follow,
    saveIfChanged,
    takeOver,
    /** Follow other tabs. A queue that its tab has left behind is taken over. */
    catchUp() {
      follow();
      if (current.game.queue.length && slot.isUnowned()) takeOver();
    },
    /** @param {boolean} forGood the page is closing, so another tab may send the queue */
    leave(forGood) {
      saveIfChanged();
      const { shown } = current;
      slot.leave(shown && takesMoves(shown) ? clock.elapsedMs() : 0, forGood);
    },
  };
}
