// The replay page.

import { all, byId, setTexts } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { fetchedFrames } from "../viewer/frames.js";
import { createViewer } from "../viewer/viewer.js";
import { bindAccount } from "../widgets/account.js";

/** @typedef {{board: string, said: string, table: string, moves: number}} Frame */

const page = byId("replay");

createViewer(page, {
  frameAt: fetchedFrames(Number(page.dataset.chunkSize), (chunk) =>
    fetch(`${location.pathname}/frames/${chunk}`, { referrerPolicy: "no-referrer" }),
  ),
  describe(/** @type {Frame} */ frame, step) {
    const count = `Move ${frame.moves} of ${page.dataset.moves}`;
    page.dataset.step = String(step);
    setTexts({ count, said: frame.said, "in-words": frame.table });
    return `${count}. ${frame.said}`;
  },
  onFailure() {
    const trouble = "The server cannot be reached. Try again in a moment.";
    setTexts({ said: trouble, announcer: trouble });
  },
});
byId("transport").addEventListener("submit", (event) => event.preventDefault());
byId("share-replay").addEventListener("click", () => {
  const title = all("header h1, header h1 + p", page).map((part) => part.textContent);
  const text = ["Solitaire", ...title].join(" · ");
  void share(Promise.resolve({ text, url: location.origin + location.pathname }));
});
bindAccount();
