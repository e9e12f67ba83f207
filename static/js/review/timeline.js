// Stepping through a finished review, or its solution.

import { fetchOurs } from "../lib/answers.js";
import { all, setTexts } from "../lib/dom.js";
import { message } from "../lib/words.js";
import { describeFrame } from "../viewer/captions.js";
import { fetchedFrames } from "../viewer/frames.js";
import { createViewer } from "../viewer/viewer.js";
import { remember } from "./history.js";
import { bindExtras } from "./extras.js";

/** @import { Frame } from "../viewer/captions.js" */

const REMEMBER_AFTER_MS = 150;

/** @param {HTMLFormElement} form */
export function bindTimeline(form) {
  const showExtras = bindExtras(form);
  let remembering = 0;
  const viewer = createViewer(form, {
    frameAt: fetchedFrames(Number(form.dataset.chunkSize), (chunk) => {
      const body = new FormData(form);
      body.set("stretch", `${chunk}`);
      return fetchOurs(form.dataset.framesUrl ?? "", { method: "POST", body });
    }),
    describe(/** @type {Frame} */ frame, step) {
      if (!form.isConnected) return "";
      showExtras(frame);
      clearTimeout(remembering);
      remembering = setTimeout(
        () => form.inert || remember({ step: `${step}` }),
        REMEMBER_AFTER_MS,
      );
      return describeFrame(frame);
    },
    onFailure: () =>
      setTexts({
        trouble: message("That part of the game could not be fetched. Try again in a moment."),
      }),
  });

  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button?.id === "try") return;
    event.preventDefault();
    if (button?.name !== "go") return;
    viewer.stopAt(Number(button.value));
    // Beside the words, the stage has no box of its own.
    for (const part of all(".tray, .stage", form)) part.scrollIntoView({ block: "nearest" });
  });
  return viewer;
}
