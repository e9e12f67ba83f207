// The result card's personal bests, streaks and level.

import { localDay } from "../lib/dates.js";
import { html } from "../lib/dom.js";
import { isWin, newBests, summarise } from "../records/figures.js";
import { askToKeepIfDue } from "../lib/persistence.js";
import { experienceFrom, levelOf } from "../records/level.js";
import { allRecords } from "../records/store.js";
import { counted, dollars, number } from "../lib/format.js";

/** @import {GameRecord} from "../records/store.js" */

const BEST_NAMES = { score: "score", ms: "time", moves: "moves" };

/**
 * @param {HTMLElement} place
 * @param {GameRecord} ended given, because storage may not have kept it
 */
export function showProgress(place, ended) {
  if (ended.kind === "practice") return;
  const others = allRecords().filter(({ id }) => id !== ended.id);
  const records = [...others, ended].sort((a, b) => a.updatedAt - b.updatedAt);
  const now = levelOf(records);
  const isNewLevel = now.level > levelOf(others).level;
  const earned = experienceFrom(ended);
  const label = `Experience towards level ${now.level + 1}`;
  place.replaceChildren(
    html("p", { class: "news" }, ...news(ended, others, summarise(records, localDay()))),
    html(
      "p",
      { class: "level" },
      html(
        "a",
        { href: place.dataset.statsUrl ?? "" },
        `Level ${now.level}${isNewLevel ? " reached" : ""}`,
      ),
      html("progress", { max: now.needed, value: now.gained, "aria-label": label }),
      html("span", {}, earned ? `+${earned} XP` : `${number(now.needed - now.gained)} XP to go`),
    ),
  );
  if (isWin(ended)) askToKeepIfDue();
}

/**
 * @param {GameRecord} ended
 * @param {GameRecord[]} others
 * @param {ReturnType<typeof summarise>} figures
 */
function news(ended, others, figures) {
  const bests = newBests(ended, others).map((best) => BEST_NAMES[best]);
  const { winningStreak, dailyStreak } = figures;
  const cheers = [
    isWin(ended) && figures.wins === 1 && "Your first win",
    bests.length > 0 && `New best ${new Intl.ListFormat("en-GB").format(bests)}`,
  ];
  const facts = [
    winningStreak.present > 0 && figures.wins > 1 && `Win streak ${number(winningStreak.present)}`,
    !isWin(ended) && `${counted(figures.wins, "win")} in ${counted(figures.finished, "game")}`,
    ended.kind === "daily" &&
      dailyStreak.present > 0 &&
      `Daily streak ${number(dailyStreak.present)}`,
    ended.scoring === "vegas" && `Bankroll ${dollars(figures.bankroll)}`,
  ];
  return [
    ...cheers.map((text) => text && html("b", { class: "tag" }, text)),
    ...facts.map((text) => text && html("span", { class: "tag" }, text)),
  ];
}
