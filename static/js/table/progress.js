// The result card's personal bests, streaks and level.

import { localDay } from "../lib/dates.js";
import { html } from "../lib/dom.js";
import { isWin, newBests, summarise } from "../records/figures.js";
import { askToKeepIfDue } from "../lib/persistence.js";
import { experienceFrom, levelOf } from "../records/level.js";
import { allRecords } from "../records/store.js";
import { withUnscoredMarked } from "../records/unsent-games.js";
import { dollars } from "../lib/format.js";
import { message, plural } from "../lib/words.js";

/** @import {GameRecord} from "../records/store.js" */

/** By the figures that `newBests` names, in alphabetical order. @type {Record<string, string>} */
const NEW_BESTS = {
  score: message("New best score"),
  ms: message("New best time"),
  moves: message("New best moves"),
  "ms score": message("New best score and time"),
  "moves score": message("New best score and moves"),
  "moves ms": message("New best time and moves"),
  "moves ms score": message("New best score, time and moves"),
};

/**
 * @param {HTMLElement} place
 * @param {GameRecord} record given, because storage may not have kept it
 */
export function showProgress(place, record) {
  if (record.kind === "practice") return;
  const stored = allRecords().filter(({ id }) => id !== record.id);
  const [ended, ...others] = withUnscoredMarked([record, ...stored]);
  const records = [...others, ended].sort((a, b) => a.updatedAt - b.updatedAt);
  // A card that is opened again must not take credit for later games.
  const earlier = others.filter(({ updatedAt }) => updatedAt <= ended.updatedAt);
  const now = levelOf(records);
  const isNewLevel =
    now.level === levelOf([...earlier, ended]).level && now.level > levelOf(earlier).level;
  const earned = experienceFrom(ended);
  const label = message("Experience towards level %(level)s", { level: now.level + 1 });
  const { level } = now;
  const experience = earned
    ? // Translators: XP is points of experience.
      message("+%(points)s XP", { points: earned })
    : plural("%(count)s XP to go", "%(count)s XP to go", now.needed - now.gained);
  place.replaceChildren(
    html("p", { class: "news" }, ...news(ended, earlier, summarise(records, localDay()))),
    html(
      "p",
      { class: "level" },
      html(
        "a",
        { href: place.dataset.statsUrl ?? "" },
        isNewLevel
          ? message("Level %(level)s reached", { level })
          : message("Level %(level)s", { level }),
      ),
      html("progress", { max: now.needed, value: now.gained, "aria-label": label }),
      html("span", {}, experience),
    ),
  );
  if (isWin(ended)) askToKeepIfDue();
}

/**
 * @param {GameRecord} ended
 * @param {GameRecord[]} earlier
 * @param {ReturnType<typeof summarise>} figures
 */
function news(ended, earlier, figures) {
  const bests = newBests(ended, earlier).toSorted().join(" ");
  const { winningStreak, dailyStreak } = figures;
  const wins = plural("%(count)s win", "%(count)s wins", figures.wins);
  const cheers = [
    isWin(ended) && !earlier.some(isWin) && message("Your first win"),
    bests !== "" && NEW_BESTS[bests],
  ];
  const facts = [
    winningStreak.present > 0 &&
      figures.wins > 1 &&
      message("Win streak %(wins)s", { wins: winningStreak.present }),
    !isWin(ended) &&
      // Translators: the place holds the message "%(count)s win".
      plural("%(wins)s in %(count)s game", "%(wins)s in %(count)s games", figures.finished, {
        wins,
      }),
    ended.kind === "daily" &&
      dailyStreak.present > 0 &&
      message("Daily streak %(days)s", { days: dailyStreak.present }),
    ended.scoring === "vegas" &&
      message("Bankroll %(amount)s", { amount: dollars(figures.bankroll) }),
  ];
  return [
    ...cheers.map((text) => text && html("b", { class: "tag" }, text)),
    ...facts.map((text) => text && html("span", { class: "tag" }, text)),
  ];
}
