// Stepping through a finished review, or its solution.

import { byId, html, setTexts } from "../lib/dom.js";
import { fetchedFrames } from "../viewer/frames.js";
import { createViewer } from "../viewer/viewer.js";
import { remember } from "./history.js";

/**
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} label
 * @property {string} standing
 * @property {[kind: string, lead: string, text: string][]} remarks
 * @property {string} table
 * @property {boolean} can_try
 */

const REMEMBER_AFTER_MS = 150;

/** @param {HTMLFormElement} form */
export function bindTimeline(form) {
  const tryButton = form.querySelector("#try");
  let remembering = 0;
  const viewer = createViewer(form, {
    frameAt: fetchedFrames(Number(form.dataset.chunkSize), (chunk) => {
      const body = new FormData(form);
      body.set("stretch", `${chunk}`);
      return fetch(form.dataset.framesUrl ?? "", { method: "POST", body });
    }),
    describe(/** @type {Frame} */ { label, standing, remarks, table, can_try }, step) {
      if (!form.isConnected) return "";
      setTexts({ label, standing, "in-words": table, trouble: "" });
      byId("caption").replaceChildren(...remarks.map(remarkLine));
      if (!can_try && document.activeElement === tryButton) byId("scrubber").focus();
      tryButton?.toggleAttribute("disabled", !can_try);
      clearTimeout(remembering);
      remembering = setTimeout(
        () => form.inert || remember({ step: `${step}` }),
        REMEMBER_AFTER_MS,
      );
      const words = remarks.map(([, lead, text]) => (lead ? `${lead}: ${text}` : text));
      return [`${label}${standing && `, ${standing}`}.`, ...words].join(" ");
    },
    onFailure: () =>
      setTexts({ trouble: "That part of the game could not be fetched. Try again in a moment." }),
  });

  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button && button === tryButton) return;
    event.preventDefault();
    if (button?.name !== "go") return;
    viewer.stopAt(Number(button.value));
    form.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  });
  return viewer;
}

/** @param {Frame["remarks"][number]} remark */
function remarkLine([kind, lead, text]) {
  return html("p", {}, !!lead && html("b", { class: `lead ${kind}` }, lead), ` ${text}`);
}
