// The level, the totals and the stars.

import { byId, html, one, setTexts } from "../lib/dom.js";
import { clockFace, dollars, percent } from "../lib/format.js";
import { starsInWords } from "../lib/stars.js";
import { message, number, plural } from "../lib/words.js";
import { isWin } from "../records/figures.js";
import { EXPERIENCE, levelOf } from "../records/level.js";
import { keepHighestLevel, nextReward } from "../records/rewards.js";

/** @import {GameRecord} from "../records/store.js" */
/** @typedef {ReturnType<typeof import("../records/figures.js").summarise>} Figures */

export function explainLevels() {
  for (const [name, points] of Object.entries(EXPERIENCE))
    setTexts({ [`xp-${name}`]: number(points) });
  one("#level-left a").addEventListener("click", () => {
    /** @type {HTMLDetailsElement} */ (one("#counting details")).open = true;
  });
}

/** @param {GameRecord[]} records */
export function drawLevel(records) {
  const { level, gained, needed } = levelOf(records);
  const reward = nextReward(keepHighestLevel(records));
  setTexts({
    level: number(level),
    "next-reward": reward
      ? promiseOf(reward)
      : message("Every back, felt and celebration is yours"),
    "points-left": message("%(points)s XP to level %(level)s", {
      points: needed - gained,
      level: level + 1,
    }),
  });
  byId("reward-picture").replaceChildren(reward ? pictureOf(reward) : "");
  Object.assign(byId("level-bar"), { max: needed, value: gained });
}

/** @param {import("../records/rewards.js").Reward} reward */
const promiseOf = ({ level, kind, name }) =>
  ({
    back: message("Level %(level)s earns the %(name)s card back", { level, name }),
    felt: message("Level %(level)s earns the %(name)s felt", { level, name }),
    celebration: message("Level %(level)s earns the %(name)s celebration", { level, name }),
  })[kind];

/** @param {import("../records/rewards.js").Reward} reward */
const pictureOf = ({ kind, key }) =>
  ({
    back: html("i", { class: "card back", "data-back": key }),
    felt: html("i", { class: "cloth", "data-felt": key }),
    celebration: "",
  })[kind];

/**
 * @param {Figures} figures
 * @param {GameRecord[]} records
 */
export function drawTotals(figures, records) {
  const { played, finished, wins, winningStreak, dailyStreak, vegasGames } = figures;
  const won = records.filter(isWin);
  const mean = (/** @type {"ms" | "moves"} */ field) =>
    Math.round(won.reduce((sum, win) => sum + win[field], 0) / (wins || 1));
  const underWay = played - finished;
  // Translators: under an average.
  const ofWins = plural("of %(count)s win", "of %(count)s wins", wins);
  /** @type {[id: string, isShown: boolean, figure: string, note: string | 0][]} */
  const totals = [
    [
      "played",
      true,
      number(played),
      underWay && plural("%(count)s under way", "%(count)s under way", underWay),
    ],
    ["wins", wins > 0, number(wins), ""],
    [
      "rate",
      wins > 0 && finished > 1,
      percent(wins, finished),
      // Translators: under the share of games that were won.
      plural("of %(count)s finished", "of %(count)s finished", finished),
    ],
    [
      "winning-streak",
      winningStreak.longest > 1,
      number(winningStreak.present),
      longest(winningStreak),
    ],
    ["daily-streak", dailyStreak.longest > 0, number(dailyStreak.present), longest(dailyStreak)],
    ["mean-time", wins > 0, clockFace(mean("ms")), ofWins],
    ["mean-moves", wins > 0, number(mean("moves")), ofWins],
    [
      "bankroll",
      vegasGames > 0,
      dollars(figures.bankroll),
      plural("%(count)s Vegas game", "%(count)s Vegas games", vegasGames),
    ],
  ];
  for (const [id, isShown, figure, note] of totals) {
    setTexts({ [id]: figure, [`${id}-note`]: note || "" });
    byId(id).parentElement?.toggleAttribute("hidden", !isShown);
  }
  byId("totals").dataset.count = String(totals.filter(([, isShown]) => isShown).length);
  byId("play-on").hidden = wins > 0 || underWay > 0;
}

/** @param {{ longest: number }} streak */
const longest = (streak) =>
  // Translators: the longest streak so far.
  message("Longest %(length)s", { length: streak.longest });

/** @param {Figures} figures */
export function drawStars({ stars, goals, wins, winsWithPar }) {
  byId("stars").hidden = !stars;
  setTexts({ "star-count": number(stars) });
  byId("stars-earned").ariaLabel = starsInWords(stars);
  for (const [goal, met] of Object.entries(goals)) {
    const needsPar = goal === "under-par";
    const chances = needsPar ? winsWithPar : wins;
    setTexts({
      [`goal-${goal}`]: number(met),
      [`goal-${goal}-note`]: needsPar
        ? plural("of %(count)s win with a par", "of %(count)s wins with a par", chances)
        : plural("of %(count)s win", "of %(count)s wins", chances),
    });
    const bar = Object.assign(byId(`goal-${goal}-bar`), { max: chances || 1, value: met });
    bar.closest("div")?.toggleAttribute("hidden", !met);
  }
}
