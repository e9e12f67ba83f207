// Marks the lessons that are finished, and the one to take next.

import { all, one } from "../lib/dom.js";
import { KEYS } from "../lib/storage-keys.js";
import { onChange } from "../lib/storage.js";
import { inContext } from "../lib/words.js";
import { progressIn } from "../records/lessons.js";

export function bindPath() {
  showPath();
  addEventListener("pageshow", showPath);
  onChange((key) => key.startsWith(KEYS.lesson()) && showPath());
}

function showPath() {
  const lessons = all("#path li").map((item) => ({ item, ...progressIn(item.id) }));
  // Whoever has taken up a later lesson knows the rules, and is not sent back to them.
  const knowsRules = lessons.slice(1).some(({ finished, step }) => finished || step);
  const open = lessons.slice(Number(knowsRules)).filter(({ finished }) => !finished);
  const next = open.find(({ step }) => step) ?? open[0];
  for (const { item, finished, step } of lessons) {
    item.toggleAttribute("data-finished", finished);
    const button = one(".button", item);
    button.hidden = item !== next?.item;
    button.textContent = step ? inContext("a lesson", "Go on") : inContext("a lesson", "Start");
  }
}
