// The costliest habits, each with its cost, an example, its course and its drill.

import { all, byId, html, one, setTexts } from "../lib/dom.js";
import { dollars } from "../lib/format.js";
import { message, number, plural, sentences } from "../lib/words.js";
import { daysBetween, drillOf } from "../records/drill.js";
import { examplesOf } from "../records/reviewed-games.js";
import { GAMES_FOR_HABITS, habitsOf } from "../records/skill.js";
import { puzzleOwner } from "../widgets/puzzle-account.js";
import { drawExample } from "./example.js";
import { inShares, VEGAS_PRIZE } from "./kinds.js";
import { FEW_GAMES } from "./skill-card.js";

/** @import { Example, Reviewed } from "../records/reviewed-games.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Kind } from "./kinds.js" */
/** @typedef {ReturnType<typeof habitsOf>[number]} Habit */

const SHOWN = 3;
const LATEST_EXAMPLES = 8;
const WORTH_OF_A_DRAW = 0.1;
const COURSES = {
  // Translators: these three say how a costly habit is changing.
  fading: message("Fading"),
  growing: message("Growing"),
  steady: message("Not fading yet"),
};

/** One for each example on show. @type {((areOn: boolean) => void)[]} */
const arrows = [];

/**
 * @param {Kind} kind
 * @param {Reviewed[]} reviewed games of every kind
 * @param {GameRecord[]} records
 */
export function drawHabits(kind, reviewed, records) {
  const games = Math.min(kind.counted.length, GAMES_FOR_HABITS);
  // A later release may have named a habit that this page does not know.
  const habits = habitsOf(inShares(kind.counted))
    .filter(({ habit }) => templateOf(habit))
    .slice(0, SHOWN);
  setTexts({
    "habits-heading": habits.length
      ? // Translators: a heading: which changes would win the player more games.
        message("What would win you more")
      : message("Nothing to mend"),
    "habits-note": noteOn(habits.length, games),
  });
  for (const show of arrows.splice(0)) show(false);
  const cards = habits.map((habit, index) => {
    const card = /** @type {HTMLElement} */ (
      templateOf(habit.habit)?.content.firstChild?.cloneNode(true)
    );
    one(".place-card", card).textContent = number(index + 1);
    one(".cost", card).textContent = costWords(kind, habit, games);
    one(".course", card).append(...course(habit, games));
    one(".advice", card).after(example(kind, habit.habit, records));
    offerDrill(card, { habit: habit.habit, draw: kind.rules.draw }, reviewed, records);
    one(".button:not([hidden])", card).classList.toggle("primary", index === 0);
    return card;
  });
  byId("habits").replaceChildren(...cards);
  for (const show of arrows) show(true);
}

/** @type {(habit: string) => HTMLTemplateElement | undefined} */
const templateOf = (habit) =>
  /** @type {HTMLTemplateElement[]} */ (all("template[data-habit]")).find(
    ({ dataset }) => dataset.habit === habit,
  );

/** @type {(habits: number, games: number) => string} */
function noteOn(habits, games) {
  if (!habits) return message("The coach has found no costly habit in your play. Well played!");
  return games < FEW_GAMES ? message("It takes a few more games to tell a habit from a slip.") : "";
}

/**
 * A few games cannot speak for a hundred.
 * @type {(kind: Kind, habit: Habit, games: number) => string}
 */
function costWords({ isVegas }, { cost }, games) {
  const isGuess = games < FEW_GAMES;
  if (isVegas) {
    const amount = dollars(Math.max(Math.round(VEGAS_PRIZE * cost), 1));
    return isGuess
      ? message("At this rate, it costs about %(amount)s a game", { amount })
      : message("Costs you about %(amount)s a game", { amount });
  }
  const wins = Math.round(100 * cost);
  if (!wins) return message("Costs you less than 1 win in 100");
  return isGuess
    ? plural(
        "At this rate, it costs about %(count)s win in 100",
        "At this rate, it costs about %(count)s wins in 100",
        wins,
      )
    : plural("Costs you about %(count)s win in 100", "Costs you about %(count)s wins in 100", wins);
}

/** @type {(habit: Habit, games: number) => (Node | string)[]} */
function course({ times, trend }, games) {
  // Translators: it goes into other messages as `times`.
  const howOften = plural("%(count)s time", "%(count)s times", times);
  const seen =
    games === 1
      ? plural(
          "Seen %(count)s time in your last game.",
          "Seen %(count)s times in your last game.",
          times,
        )
      : // Translators: `times` is such as "3 times".
        plural("Seen %(times)s in %(count)s game.", "Seen %(times)s in %(count)s games.", games, {
          times: howOften,
        });
  return trend ? [html("b", { class: `tag ${trend}` }, COURSES[trend]), " ", seen] : [seen];
}

/** The costliest of the latest few. @type {(kind: Kind, habit: string, records: GameRecord[]) => Node} */
function example(kind, habit, records) {
  const { examples, areHeldBack } = examplesOf(kind.counted, habit, records);
  // An arrow at the stock does not show why drawing was better.
  const worth = (/** @type {Example} */ { mistake }) =>
    mistake.cost * (mistake.better === "draw" ? WORTH_OF_A_DRAW : 1);
  const [chosen] = examples.slice(0, LATEST_EXAMPLES).sort((a, b) => worth(b) - worth(a));
  if (!chosen) {
    const why = areHeldBack
      ? message("You are playing those cards again. Your example will show when that game is over.")
      : message("An example will show when this next happens.");
    return html("p", { class: "example" }, why);
  }
  const { element, showArrows } = drawExample(chosen);
  arrows.push(showArrows);
  return element;
}

/**
 * @param {HTMLElement} card
 * @param {{ habit: string, draw: number }} wanted
 * @param {Reviewed[]} reviewed
 * @param {GameRecord[]} records
 */
function offerDrill(card, wanted, reviewed, records) {
  const { puzzlesUrl, keptUrl } = byId("insights").dataset;
  const { today, nextAt } = drillOf(puzzleOwner(), wanted, reviewed, records);
  const query = new URLSearchParams({ theme: wanted.habit, draw: `${wanted.draw}` });
  if (today.length) query.set("cards", today[0]);
  one(".drill", card).setAttribute("href", `${today.length ? keptUrl : puzzlesUrl}?${query}`);
  const hasPuzzles = "hasPuzzles" in card.dataset;
  one(".drill", card).hidden = !today.length && !hasPuzzles;
  one(".drill-words", card).textContent = sentences(
    ownPositionsWords(today.length, nextAt),
    hasPuzzles &&
      (today.length
        ? message("Then come puzzles on this theme.")
        : message("There are puzzles on this theme.")),
  );
}

/** @type {(today: number, nextAt: number) => string} */
function ownPositionsWords(today, nextAt) {
  if (today) {
    return plural(
      "Today: %(count)s position from your own games.",
      "Today: %(count)s positions from your own games.",
      today,
    );
  }
  if (!nextAt) return "";
  const days = daysBetween(Date.now(), nextAt);
  if (days <= 1) return message("Your own positions come back tomorrow.");
  return plural(
    "Your own positions come back in %(count)s day.",
    "Your own positions come back in %(count)s days.",
    days,
  );
}
