// A form of radio buttons, check boxes and colours whose choices are kept in the browser.

import { onChange, read, write } from "./storage.js";
import { all } from "./dom.js";

/** @typedef {Record<string, string | boolean>} Choices */

/**
 * @param {HTMLElement} form
 * @param {import("./storage-keys.js").Key} key
 * @param {(choices: Choices) => void} [apply] runs now and after every change
 */
export function remember(form, key, apply = () => {}) {
  /** @type {HTMLInputElement[]} */
  const inputs = all("input", form);

  function choices() {
    const named = inputs.filter(({ type, checked }) => checked || type !== "radio");
    return Object.fromEntries(
      named.map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]),
    );
  }

  function recall() {
    const stored = read(key) ?? {};
    for (const input of inputs) {
      if (input.type === "checkbox") input.checked = stored[input.name] === true;
      else if (input.type === "color") input.value = stored[input.name] ?? input.defaultValue;
      else if (stored[input.name] === input.value) input.checked = true;
    }
    apply(choices());
  }

  form.addEventListener("change", () => {
    // A page in another language may lack one of the inputs.
    write(key, { ...read(key), ...choices() });
    apply(choices());
  });
  onChange((changed) => changed === key && recall());
  recall();
}
