// The replay page.

import { fetchOurs } from "../lib/answers.js";
import { all, byId, setTexts } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { share } from "../lib/share.js";
import { message, sentences } from "../lib/words.js";
import { fullStop } from "../model/speech.js";
import { fetchedFrames } from "../viewer/frames.js";
import { createViewer } from "../viewer/viewer.js";
import { bindAccount } from "../widgets/account.js";

/** @typedef {{board: string, caption: string, said: string, table: string, moves: number}} Frame */

const page = byId("replay");
let remembering = 0;

createViewer(page, {
  frameAt: fetchedFrames(Number(page.dataset.chunkSize), (chunk) =>
    fetchOurs(`${location.pathname}/frames/${chunk}`, { referrerPolicy: "no-referrer" }),
  ),
  describe(/** @type {Frame} */ frame, step) {
    const count = message("Move %(move)s of %(moves)s", {
      move: frame.moves,
      moves: Number(page.dataset.moves),
    });
    page.dataset.step = String(step);
    clearTimeout(remembering);
    // Safari rations changes of the address.
    remembering = setTimeout(
      () => history.replaceState(null, "", step ? `?step=${step}` : location.pathname),
      350,
    );
    setTexts({ count, "in-words": frame.table });
    byId("said").innerHTML = frame.caption;
    return sentences(fullStop(count), frame.said);
  },
  onFailure() {
    const trouble = message("The server cannot be reached. Try again in a moment.");
    setTexts({ said: trouble, announcer: trouble });
  },
});
byId("transport").addEventListener("submit", (event) => event.preventDefault());
byId("share-replay").addEventListener("click", () => {
  const title = all("header h1, header h1 + p", page).map((part) => part.textContent ?? "");
  const text = dotted(message("Solitaire"), ...title);
  void share(Promise.resolve({ text, url: location.origin + location.pathname }));
});
bindAccount();
