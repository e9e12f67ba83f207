// The player's settings. early/main.js applies the stored looks before the first paint.

import { html, one } from "../lib/dom.js";
import { applyLooks } from "../lib/looks.js";
import { remember } from "../lib/remembered-form.js";
import { KEYS } from "../lib/storage-keys.js";
import { message } from "../lib/words.js";
import { keepHighestLevel, REWARDS } from "../records/rewards.js";
import { allRecords } from "../records/store.js";

/** @returns {Record<string, string | boolean>} the settings, which are kept up to date */
export function bindSettings() {
  /** @type {Record<string, string | boolean>} */
  const settings = {};
  const form = one("#preferences");
  const rewards = REWARDS.map((reward) => offer(form, reward));

  /** @param {import("../records/store.js").GameRecord[]} records */
  function showEarned(records) {
    const level = keepHighestLevel(records);
    for (const show of rewards) show(level);
  }

  // The colour picker lies over its swatch, so opening it chooses that felt.
  const picker = one("[name=feltColour]", form);
  for (const type of ["click", "input"])
    picker.addEventListener(type, () => one("[value=own]", form).click());
  // Not before it is needed, since a long history takes time to read.
  one("#settings").addEventListener("focusin", () => showEarned(allRecords()), { once: true });
  one("#table").addEventListener("result-shown", (/** @type {any} */ { detail }) =>
    showEarned(detail),
  );

  remember(form, KEYS.settings, (choices) => {
    Object.assign(settings, choices);
    applyLooks(choices);
  });
  return settings;
}

/**
 * Turn the open dialog to a look, and mark it with the focus.
 * @param {string} key
 */
export function showLook(key) {
  const input = one(`#preferences [value=${key}]`);
  one(`#sheets [value=${input.closest("[data-sheet]")?.getAttribute("data-sheet")}]`).click();
  input.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
}

/**
 * Add a swatch for a look that is earned.
 * @param {HTMLElement} form
 * @param {import("../records/rewards.js").Reward} reward
 * @returns {(reached: number) => void} opens it to a player of that level, or shows what it takes
 */
function offer(form, { level, kind, key, name }) {
  const input = /** @type {HTMLInputElement} */ (
    html("input", { type: "radio", name: kind, value: key })
  );
  const picture = html(
    "span",
    { class: "swatch", [`data-${kind}`]: key },
    kind === "back" && html("i", { class: "card back" }),
  );
  const caption = html("span");
  one(`#${kind}s`, form).append(html("label", {}, input, picture, caption));
  return (reached) => {
    input.disabled = reached < level;
    caption.textContent = input.disabled ? message("Level %(level)s", { level }) : name;
    input.ariaLabel = input.disabled
      ? // Translators: `look` is the name of a card back, felt or celebration.
        message("%(look)s, from level %(level)s", { look: name, level })
      : null;
  };
}
