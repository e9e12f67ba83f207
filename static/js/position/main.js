// The page for a position that a player brings: its form, and the viewer of a winning line.

import { fetchOurs } from "../lib/answers.js";
import { byId, one, setTexts } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { message } from "../lib/words.js";
import { describeFrame } from "../viewer/captions.js";
import { fetchedFrames } from "../viewer/frames.js";
import { createViewer } from "../viewer/viewer.js";
import { bindAccount } from "../widgets/account.js";
import { bindKeypad } from "./keypad.js";
import { bindPicture } from "./picture.js";

/** A card that has just been turned or drawn is asked for, and takes the place of its ??. */
function selectUnknownCard() {
  /** @type {HTMLInputElement | null} */
  const field = document.querySelector("#piles input[autofocus]");
  if (!field) return;
  field.focus();
  field.setSelectionRange(field.value.search(/\?\?$|$/), field.value.length);
  field.scrollLeft = field.scrollWidth;
}

/** @param {HTMLFormElement} form */
function bindLine(form) {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  createViewer(form, {
    frameAt: fetchedFrames(Number(form.dataset.chunkSize), (chunk) =>
      fetchOurs(`${form.dataset.framesUrl}?${fields}&chunk=${chunk}`),
    ),
    describe(/** @type {import("../viewer/captions.js").Frame} */ frame, step) {
      const address = new URL(location.href);
      address.searchParams.delete("go");
      address.searchParams.set("step", `${step}`);
      if (step || location.search.includes("step=")) history.replaceState(null, "", address);
      return describeFrame(frame);
    },
    onFailure: () => setTexts({ trouble: message("Those moves could not be fetched. Try again.") }),
  });
}

bindAccount();
if (matchMedia("(pointer: coarse)").matches) bindKeypad(byId("piles"));
if (document.getElementById("picture")) bindPicture(byId("piles"), byId("picture"));
selectUnknownCard();
if (document.getElementById("scrubber")) bindLine(one("#line"));
document.getElementById("share")?.addEventListener("click", () => {
  const url = new URL(location.href);
  for (const name of ["line", "go", "step"]) url.searchParams.delete(name);
  void share(
    Promise.resolve({ text: message("Can this game of solitaire be won?"), url: `${url}` }),
  );
});
