// Card keys for a touch screen, in place of its own keyboard: a rank and a suit make a card.

import { all, byId, setTexts, within } from "../lib/dom.js";

const UNSEEN = "??";

/** @param {HTMLElement} form */
export function bindKeypad(form) {
  const keypad = byId("keypad");
  /** @type {HTMLInputElement[]} */
  const fields = all("[name^=pile-]", form);
  let field = fields.find((each) => each.autofocus) ?? fields[0];
  let rank = "";

  /** @param {HTMLInputElement} next */
  function goTo(next) {
    field = next;
    for (const each of fields) each.toggleAttribute("data-next-card", each === field);
  }

  /** @param {HTMLInputElement} next */
  function enter(next) {
    goTo(next);
    keypad.hidden = false;
    next.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} chosen */
  function holdRank(chosen) {
    rank = chosen;
    for (const key of all("[data-rank]", keypad)) {
      key.setAttribute("aria-pressed", `${key.getAttribute("value") === rank}`);
    }
    for (const key of all("[data-suit]", keypad)) key.setAttribute("aria-disabled", `${!rank}`);
  }

  /**
   * Changes the whole words up to the caret, and leaves the caret after them.
   * @param {(words: string[]) => string[]} change is given no word of the selection
   */
  function edit(change) {
    const { value, selectionStart: start, selectionEnd: end } = field;
    const wordEnd = (/** @type {number} */ at) =>
      /\S/.test(value[at - 1] ?? "") ? at + value.slice(at).search(/\s|$/) : at;
    const to = wordEnd(end ?? value.length);
    let before = value.slice(0, start === end ? to : (start ?? 0));
    let after = value.slice(to);
    // The rest of the stock stays at its end.
    if (before.trimEnd().endsWith("...")) [before, after] = [before.trimEnd().slice(0, -3), "..."];
    const head = change(before.split(/\s+/).filter(Boolean)).join(" ");
    field.value = `${head} ${after.trim()}`.trim();
    field.setSelectionRange(head.length, head.length);
    if (!after.trim()) field.scrollLeft = field.scrollWidth;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    setTexts({ announcer: head.split(" ").at(-1) ?? "" });
  }

  /** @type {Record<string, () => void>} */
  const commands = {
    unseen: () => edit((words) => [...words, UNSEEN]),
    delete() {
      const isSelected = field.selectionStart !== field.selectionEnd;
      if (!rank) edit((words) => (isSelected ? words : words.slice(0, -1)));
    },
    brackets: () => edit((words) => [...words.slice(0, -1), ...words.slice(-1).map(turnedOver)]),
    next() {
      goTo(fields[(fields.indexOf(field) + 1) % fields.length]);
      field.setSelectionRange(field.value.length, field.value.length);
    },
  };

  for (const each of fields) {
    each.inputMode = "none";
    each.addEventListener("focus", () => enter(each));
    if (!each.autofocus) each.setSelectionRange(each.value.length, each.value.length);
  }
  // The field keeps the focus, so that its caret stays in view.
  keypad.addEventListener("mousedown", (event) => event.preventDefault());
  keypad.addEventListener("click", (event) => {
    const key = /** @type {HTMLButtonElement | null} */ (within(event, "button"));
    if (!key) return;
    if ("rank" in key.dataset) return holdRank(key.value);
    if (!("suit" in key.dataset)) commands[key.value]();
    else if (rank) edit((words) => [...words, `${rank.replace("T", "10")}${key.value}`]);
    holdRank("");
    if (!keypad.contains(document.activeElement) || key.value === "next") field.focus();
  });
  goTo(field);
  holdRank("");
  keypad.hidden = false;
  // Keys that would cover their field wait until a field is tapped, as a phone's own do.
  if (field === document.activeElement) enter(field);
  else
    keypad.hidden = field.getBoundingClientRect().bottom > keypad.getBoundingClientRect().top - 8;
}

/** @param {string} word */
function turnedOver(word) {
  if (word === UNSEEN) return word;
  return word.startsWith("(") ? word.replace(/[()]/g, "") : `(${word})`;
}
