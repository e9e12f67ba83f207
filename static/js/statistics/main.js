// The statistics page.

import { localDay } from "../lib/dates.js";
import { byId, html, setTexts } from "../lib/dom.js";
import { againstPar, clockFace, dollars, dotted, percent, score } from "../lib/format.js";
import { inContext, message, number, plural, series } from "../lib/words.js";
import { summarise } from "../records/figures.js";
import { EXPERIENCE, levelOf } from "../records/level.js";
import { challengeName, gameName, optionsName } from "../records/names.js";
import { gamesToReview } from "../records/reviewable.js";
import { withUnscoredMarked } from "../records/unsent-games.js";
import { bindAccount } from "../widgets/account.js";
import { followCalendar } from "../widgets/calendar-day.js";
import { drawFromRecords } from "../widgets/records-view.js";
import { bindUnsentGames } from "../widgets/unsent-games.js";
import { bindYear } from "../widgets/year.js";
import { drawChart } from "./chart.js";
import { drawUnderWay, guardUnderWay } from "./under-way.js";
import { bindTransfer } from "./transfer.js";

/** @import {GameRecord} from "../records/store.js" */
/** @import {OptionsFigures} from "../records/figures.js" */
/** @typedef {ReturnType<typeof summarise>} Figures */

const RECENT_GAMES = 10;
const RESULT_NAMES = {
  playing: inContext("a game’s result", "Under way"),
  won: inContext("a game’s result", "Won"),
  lost: inContext("a game’s result", "Lost"),
  // Translators: the game was left unfinished for another.
  abandoned: inContext("a game’s result", "Left"),
};

/** @type {GameRecord[]} */
let records = [];

function draw() {
  const figures = summarise(records, localDay());
  byId("stats").dataset.games = String(records.length);
  byId("nothing-yet").hidden = records.length > 0;
  byId("figures").hidden = records.length === 0;
  byId("unscored").hidden = !records.some(({ unscored }) => unscored);
  drawLevel();
  drawTotals(figures);
  drawGoals(figures);
  drawYear(records);
  redrawChart();
  drawUnderWay(records);
  byId("no-bests").hidden = figures.groups.length > 0;
  byId("bests").replaceChildren(...figures.groups.map(bestsCard));
  const [recent, reviewable] = [
    records
      .filter(({ result }) => result !== "playing")
      .slice(-RECENT_GAMES)
      .reverse(),
    gamesToReview(),
  ];
  byId("recent").replaceChildren(
    ...recent.map((game) => recentGame(game, reviewable.has(game.id) && !game.unscored)),
  );
}

function redrawChart() {
  drawChart(records, /** @type {HTMLInputElement} */ (byId("by-month")).checked);
}

function drawLevel() {
  const { level, gained, needed } = levelOf(records);
  setTexts({
    level: number(level),
    "level-left": message("%(points)s XP to level %(level)s", {
      points: needed - gained,
      level: level + 1,
    }),
  });
  Object.assign(byId("level-bar"), { max: needed, value: gained });
}

/** @param {Figures} figures */
function drawTotals({
  played,
  finished,
  wins,
  assistedWins,
  winningStreak,
  dailyStreak,
  bankroll,
  vegasGames,
}) {
  setTexts({
    played: number(played),
    "played-note":
      played > finished
        ? plural("%(count)s under way", "%(count)s under way", played - finished)
        : "",
    wins: number(wins),
    "wins-note": assistedWins
      ? plural("%(count)s assisted", "%(count)s assisted", assistedWins)
      : "",
    rate: percent(wins, finished),
    // Translators: under the share of games that were won.
    "rate-note": plural("of %(count)s finished", "of %(count)s finished", finished),
    "winning-streak": number(winningStreak.present),
    "winning-streak-note": longest(winningStreak),
    "daily-streak": number(dailyStreak.present),
    "daily-streak-note": longest(dailyStreak),
    bankroll: dollars(bankroll),
    "bankroll-note": plural("%(count)s Vegas game", "%(count)s Vegas games", vegasGames),
  });
}

/** @param {{ longest: number }} streak */
const longest = (streak) =>
  // Translators: the longest streak so far.
  message("Longest %(length)s", { length: streak.longest });

/** @param {Figures} figures */
function drawGoals({ goals, wins, winsWithPar }) {
  for (const [goal, met] of Object.entries(goals)) {
    const needsPar = goal === "under-par";
    const chances = needsPar ? winsWithPar : wins;
    setTexts({
      [`goal-${goal}`]: number(met),
      [`goal-${goal}-note`]: needsPar
        ? plural("of %(count)s win with a par", "of %(count)s wins with a par", chances)
        : plural("of %(count)s win", "of %(count)s wins", chances),
    });
    Object.assign(byId(`goal-${goal}-bar`), { max: chances || 1, value: met });
  }
}

/** @param {OptionsFigures} group */
function bestsCard({ sample, finished, wins, bests }) {
  const shown = [
    [message("Score"), bests.score === undefined ? "–" : score(sample, bests.score)],
    [message("Time"), bests.ms === undefined ? "–" : clockFace(bests.ms)],
    [message("Moves"), bests.moves === undefined ? "–" : number(bests.moves)],
  ];
  const pairs = shown.map(([name, text]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, text)),
  );
  return html(
    "li",
    { class: "panel" },
    html("h3", {}, optionsName(sample)),
    html(
      "p",
      { class: "muted" },
      dotted(
        message("Won %(wins)s of %(games)s", { wins, games: finished }),
        percent(wins, finished),
      ),
    ),
    html("dl", {}, ...pairs),
  );
}

/**
 * @param {GameRecord} record
 * @param {boolean} hasReview
 */
function recentGame(record, hasReview) {
  const review = `${byId("recent").dataset.reviewUrl}?game=${record.id}`;
  const { result, par, moves } = record;
  const name = gameName(record);
  const isAtPar = result === "won" && moves === par;
  const versus = result === "won" && par ? againstPar(moves - par) : "";
  const points = record.unscored ? "…" : score(record, record.score);
  const figures = dotted(
    isAtPar
      ? plural("%(count)s move, exactly par", "%(count)s moves, exactly par", moves)
      : series([plural("%(count)s move", "%(count)s moves", moves), versus]),
    clockFace(record.ms),
    message("Score\u00a0%(score)s", { score: points }),
  );
  return html(
    "li",
    {},
    html("span", { class: `tag result-${result}` }, RESULT_NAMES[result]),
    html(
      "span",
      {},
      html("b", {}, name),
      " ",
      record.assisted && html("span", { class: "tag" }, message("Assisted")),
      " ",
      hasReview && html("a", { href: review }, message("Review")),
    ),
    html("span", { class: "muted" }, dotted(optionsName(record), challengeName(record))),
    html("span", { class: "muted" }, figures),
  );
}

guardUnderWay();
bindAccount();
bindUnsentGames({
  tell: (text) => Object.assign(byId("trouble"), { textContent: text, hidden: false }),
});
followCalendar(draw);
const drawYear = bindYear();
setTexts(
  Object.fromEntries(Object.entries(EXPERIENCE).map(([name, xp]) => [`xp-${name}`, number(xp)])),
);
bindTransfer();
drawFromRecords((latest) => {
  records = withUnscoredMarked(latest);
  draw();
});
byId("chart-span").addEventListener("change", redrawChart);
addEventListener("resize", redrawChart);
