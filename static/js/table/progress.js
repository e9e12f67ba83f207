// The result card's personal bests, streaks and level.

import { localDay } from "../lib/dates.js";
import { html } from "../lib/dom.js";
import { isWin, newBests, summarise } from "../records/figures.js";
import { askToKeepIfDue } from "../lib/persistence.js";
import { experienceFrom, levelOf } from "../records/level.js";
import { allRecords } from "../records/store.js";
import { withUnscoredMarked } from "../records/unsent-games.js";
import { counted, dollars, number } from "../lib/format.js";

/** @import {GameRecord} from "../records/store.js" */

const BEST_NAMES = { score: "score", ms: "time", moves: "moves" };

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
  const label = `Experience towards level ${now.level + 1}`;
  place.replaceChildren(
    html("p", { class: "news" }, ...news(ended, earlier, summarise(records, localDay()))),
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
 * @param {GameRecord[]} earlier
 * @param {ReturnType<typeof summarise>} figures
 */
function news(ended, earlier, figures) {
  const bests = newBests(ended, earlier).map((best) => BEST_NAMES[best]);
  const { winningStreak, dailyStreak } = figures;
  const cheers = [
    isWin(ended) && !earlier.some(isWin) && "Your first win",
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
