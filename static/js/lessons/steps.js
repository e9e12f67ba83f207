// A lesson's steps, read from its page, and what a move comes to in one of them.

import { all, one } from "../lib/dom.js";
import { isWon, plainlyFinished } from "../model/moves.js";

/** @import { Layout } from "../model/layout.js" */

/**
 * As in solitaire_site/lessons/steps.py.
 * @typedef {object} Step
 * @property {Layout} layout
 * @property {HTMLElement} task
 * @property {Map<string, HTMLElement>} stocks its order after each line, if that is known
 * @property {string[]} right with none, any win will do
 * @property {HTMLElement} result
 * @property {Map<string, HTMLElement>} wrong
 */

/**
 * @param {HTMLElement} lesson
 * @returns {Step[]}
 */
export const readSteps = (lesson) =>
  all("[data-layout]", lesson).map((section) => {
    const result = one("[data-right]", section);
    return {
      layout: JSON.parse(section.dataset.layout ?? ""),
      task: one("[data-task]", section),
      stocks: byLine(section, "after"),
      right: (result.dataset.right ?? "").split("|").filter(Boolean),
      result,
      wrong: byLine(section, "wrong"),
    };
  });

/** @type {(section: HTMLElement, name: string) => Map<string, HTMLElement>} */
const byLine = (section, name) =>
  new Map(all(`[data-${name}]`, section).map((part) => [part.dataset[name] ?? "", part]));

/** @param {Layout} layout */
const movesOf = (layout) => layout.steps.map((step) => step.split(":")[0]);

/** @param {Layout} layout */
export const lineOf = (layout) => movesOf(layout).join(" ");

/**
 * @param {Step} step
 * @param {Layout} layout just after a move
 * @returns {"right" | "wrong" | "unfinished" | "beside the point"}
 */
export function verdictOn({ right, wrong }, layout) {
  if (!right.length) return isWon(layout) ? "right" : "unfinished";
  const line = lineOf(layout);
  if (right.includes(line)) return "right";
  if (wrong.has(line)) return "wrong";
  const goesOn = [...right, ...wrong.keys()].some((known) => known.startsWith(`${line} `));
  return goesOn ? "unfinished" : "beside the point";
}

/**
 * @param {Step} step
 * @param {Layout} layout
 * @returns {string | undefined} nothing if the moves so far lead to no right answer
 */
export function nextMove({ right }, layout) {
  const won = !right.length && plainlyFinished(layout);
  const made = movesOf(layout);
  const lines = won ? [movesOf(won)] : right.map((line) => line.split(" "));
  return lines.find((line) => made.every((move, i) => line[i] === move))?.[made.length];
}
