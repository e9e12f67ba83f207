// The skill in words and on a scale, and the figures under it.

import { byId, html, one, setTexts } from "../lib/dom.js";
import { dollars, percent } from "../lib/format.js";
import { inContext, message, number, plural, sentences } from "../lib/words.js";
import { figure, skillFigure, skillIn, takings, NOTABLE_LUCK } from "./kinds.js";
import { withElements } from "./sentence.js";

/** @import { Kind } from "./kinds.js" */

/** With fewer, the page calls its figures a first guess. */
export const FEW_GAMES = 10;
const NEAR_THE_END = 0.15;

/** @param {Kind} kind */
export function drawSkill(kind) {
  const { skill, low, high, coach, games } = skillIn(kind);
  const [you, theirs] = [skillFigure(kind, skill), figure(kind, coach)];
  const shown = html("b", {}, kind.isVegas ? dollars(Math.abs(takings(skill))) : you);
  byId("skill-words").replaceChildren(
    ...withElements((place) => headline(kind, games, skill, place(shown))),
  );
  setTexts({
    "coach-words": coachWords(kind, coach),
    "range-words": rangeWords(games, { low: figure(kind, low), high: figure(kind, high) }),
  });
  byId("scale").style.setProperty("--low", `${low}`);
  byId("scale").style.setProperty("--high", `${high}`);
  // Translators: a mark on a scale of skill. `figure` is a percentage or a sum of money.
  placeMark("you-mark", skill, message("You %(figure)s", { figure: you }));
  // Translators: a mark on a scale of skill. `figure` is a percentage or a sum of money.
  placeMark("coach-mark", coach, message("Coach %(figure)s", { figure: theirs }));
  drawTotals(kind, games);
}

/** @type {(kind: Kind, games: number, skill: number, shown: string) => string} */
function headline({ isVegas }, games, skill, shown) {
  const [amount, share, isGuess] = [shown, shown, games < FEW_GAMES];
  if (!isVegas) {
    return isGuess
      ? message("A first guess: with average luck you would win %(share)s of deals.", { share })
      : message("With average luck you would win %(share)s of deals.", { share });
  }
  if (takings(skill) < 0) {
    return isGuess
      ? message("A first guess: with average luck you would lose %(amount)s a game.", { amount })
      : message("With average luck you would lose %(amount)s a game.", { amount });
  }
  return isGuess
    ? message("A first guess: with average luck you would make %(amount)s a game.", { amount })
    : message("With average luck you would make %(amount)s a game.", { amount });
}

/** @type {(kind: Kind, coach: number) => string} */
function coachWords(kind, coach) {
  if (!kind.isVegas) return message("The coach wins %(share)s.", { share: figure(kind, coach) });
  const amount = dollars(Math.abs(takings(coach)));
  return takings(coach) < 0
    ? message("The coach loses %(amount)s.", { amount })
    : message("The coach makes %(amount)s.", { amount });
}

/** @type {(games: number, range: { low: string, high: string }) => string} */
function rangeWords(games, range) {
  if (games >= FEW_GAMES)
    return message("Your true figure is very likely between %(low)s and %(high)s.", range);
  return sentences(
    plural("One game says very little.", "%(count)s games say only a little.", games),
    message(
      "It could be anywhere from %(low)s to %(high)s, and more games will narrow that.",
      range,
    ),
  );
}

/** @type {(id: string, share: number, label: string) => void} */
function placeMark(id, share, label) {
  const mark = byId(id);
  mark.style.setProperty("--at", `${share}`);
  mark.dataset.near = share < NEAR_THE_END ? "start" : share > 1 - NEAR_THE_END ? "end" : "";
  one("b", mark).textContent = label;
}

/** @type {(kind: Kind, count: number) => void} */
function drawTotals({ counted, rules }, count) {
  const games = counted.slice(-count);
  const wins = games.filter(({ record }) => record.result === "won").length;
  const total = (/** @type {"luck" | "accuracy"} */ name) =>
    games.reduce((sum, { summary }) => sum + summary[name], 0);
  // Luck adds up as the root of the number of games.
  const luck = Math.trunc(total("luck") / Math.sqrt(count) / NOTABLE_LUCK[rules.aim]);
  let luckWord = inContext("luck", "Even");
  if (luck) luckWord = luck > 0 ? inContext("luck", "Good") : inContext("luck", "Bad");
  setTexts({
    games: number(count),
    "games-note":
      count < counted.length
        ? // Translators: under the number of games: these are the latest ones, of which so many were
          // won.
          plural("your latest, %(count)s won", "your latest, %(count)s won", wins)
        : plural("%(count)s won", "%(count)s won", wins),
    luck: luckWord,
    // Translators: under the figure "Luck", as in "the luck of the cards".
    "luck-note": message("of the cards"),
    accuracy: percent(total("accuracy"), 100 * count),
    // Translators: under the figure "Accuracy".
    "accuracy-note": count > 1 ? message("on average") : "",
  });
}
