// Figures and buttons follow a move one frame late, so that its cards set off sooner.

import { afterThisFrame } from "./request.js";

/** @import { Session } from "../model/session.js" */
/** @typedef {ReturnType<typeof createDeferredUpdates>} DeferredUpdates */

/** @param {Session} session */
export function createDeferredUpdates(session) {
  /** @type {Set<() => void>} */
  const waiting = new Set();
  let followsMove = false;

  function catchUp() {
    const due = [...waiting];
    waiting.clear();
    followsMove = false;
    for (const work of due) work();
  }

  session.on("play", () => {
    followsMove = true;
    void afterThisFrame().then(catchUp);
  });
  // An answer has put the server's figures back, which may be behind.
  session.on("answer", catchUp);

  return {
    catchUp,
    /**
     * Do it before the next frame, or after it if a move is setting off.
     * @param {() => void} work
     */
    later(work) {
      waiting.add(work);
      queueMicrotask(() => followsMove || catchUp());
    },
  };
}
