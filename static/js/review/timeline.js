// Stepping through a finished review.

import { byId, setTexts } from "../lib/dom.js";
import { fetchedFrames } from "../viewer/frames.js";
import { createViewer } from "../viewer/viewer.js";
import { remember } from "./history.js";

/**
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} label
 * @property {string} verdict
 * @property {string} standing
 * @property {string} played
 * @property {string} comment
 * @property {string} table
 * @property {boolean} can_try
 */

const REMEMBER_AFTER_MS = 150;

/** @param {HTMLFormElement} form */
export function bindTimeline(form) {
  let remembering = 0;
  const viewer = createViewer(form, {
    frameAt: fetchedFrames(Number(form.dataset.chunkSize), (chunk) => {
      const body = new FormData(form);
      body.set("stretch", `${chunk}`);
      return fetch(form.dataset.framesUrl ?? "", { method: "POST", body });
    }),
    describe(/** @type {Frame} */ frame, step) {
      const { label, standing, played, comment } = frame;
      setTexts({ label, standing, played, comment, "in-words": frame.table, trouble: "" });
      byId("standing").className = `standing ${frame.verdict}`;
      if (!frame.can_try && document.activeElement === byId("try")) byId("scrubber").focus();
      byId("try").toggleAttribute("disabled", !frame.can_try);
      clearTimeout(remembering);
      remembering = setTimeout(() => remember({ step: `${step}` }), REMEMBER_AFTER_MS);
      return `${label}. ${standing}. ${played} ${comment}`.trim();
    },
    onFailure: () =>
      setTexts({ trouble: "That part of the game could not be fetched. Try again in a moment." }),
  });

  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button?.id === "try") return;
    event.preventDefault();
    if (button?.name !== "go") return;
    viewer.stopAt(Number(button.value));
    form.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  });
}
