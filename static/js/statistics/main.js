// The statistics page.

import { localDay, shortDate } from "../lib/dates.js";
import { byId, html, setTexts } from "../lib/dom.js";
import {
  againstPar,
  clockFace,
  counted,
  dollars,
  number,
  optionsName,
  percent,
  score,
} from "../lib/format.js";
import { summarise } from "../records/figures.js";
import { EXPERIENCE, levelOf } from "../records/level.js";
import { gamesToReview } from "../records/reviewable.js";
import { withUnscoredMarked } from "../records/unsent-games.js";
import { bindAccount } from "../widgets/account.js";
import { followCalendar } from "../widgets/calendar-day.js";
import { drawFromRecords } from "../widgets/records-view.js";
import { bindUnsentGames } from "../widgets/unsent-games.js";
import { bindYear } from "../widgets/year.js";
import { drawChart } from "./chart.js";
import { drawUnderWay } from "./under-way.js";
import { bindTransfer } from "./transfer.js";

/** @import {GameRecord} from "../records/store.js" */
/** @import {OptionsFigures} from "../records/figures.js" */
/** @typedef {ReturnType<typeof summarise>} Figures */

const RECENT_GAMES = 10;
const RESULT_NAMES = { playing: "Under way", won: "Won", lost: "Lost", abandoned: "Left" };
const KIND_NAMES = {
  daily: "Daily",
  random: "Random deal",
  winnable: "Winnable deal",
  link: "Shared deal",
  practice: "Practice",
};
const CHALLENGE_NAMES = { none: "", speed: " · Speed run", "no-undo": " · No undo" };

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
  drawUnderWay(records, gameName);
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
    "level-left": `${number(needed - gained)} XP to level ${level + 1}`,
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
    "played-note": played > finished ? `${number(played - finished)} under way` : "",
    wins: number(wins),
    "wins-note": assistedWins ? `${number(assistedWins)} assisted` : "",
    rate: percent(wins, finished),
    "rate-note": `of ${number(finished)} finished`,
    "winning-streak": number(winningStreak.present),
    "winning-streak-note": `Longest ${number(winningStreak.longest)}`,
    "daily-streak": number(dailyStreak.present),
    "daily-streak-note": `Longest ${number(dailyStreak.longest)}`,
    bankroll: dollars(bankroll),
    "bankroll-note": counted(vegasGames, "Vegas game"),
  });
}

/** @param {Figures} figures */
function drawGoals({ goals, wins, winsWithPar }) {
  for (const [goal, met] of Object.entries(goals)) {
    const [chances, name] = goal === "under-par" ? [winsWithPar, " with a par"] : [wins, ""];
    setTexts({
      [`goal-${goal}`]: number(met),
      [`goal-${goal}-note`]: `of ${counted(chances, "win")}${name}`,
    });
    Object.assign(byId(`goal-${goal}-bar`), { max: chances || 1, value: met });
  }
}

/** @param {OptionsFigures} group */
function bestsCard({ sample, finished, wins, bests }) {
  const shown = {
    Score: bests.score === undefined ? "–" : score(sample, bests.score),
    Time: bests.ms === undefined ? "–" : clockFace(bests.ms),
    Moves: bests.moves === undefined ? "–" : number(bests.moves),
  };
  const pairs = Object.entries(shown).map(([name, text]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, text)),
  );
  return html(
    "li",
    { class: "panel" },
    html("h3", {}, optionsName(sample)),
    html(
      "p",
      { class: "muted" },
      `Won ${number(wins)} of ${number(finished)} · ${percent(wins, finished)}`,
    ),
    html("dl", {}, ...pairs),
  );
}

/** @param {GameRecord} record */
function gameName({ kind, day }) {
  return kind === "daily" && day ? `Daily of ${shortDate(day)}` : KIND_NAMES[kind];
}

/**
 * @param {GameRecord} record
 * @param {boolean} hasReview
 */
function recentGame(record, hasReview) {
  const review = `${byId("recent").dataset.reviewUrl}?game=${record.id}`;
  const { result, par, moves } = record;
  const name = gameName(record);
  const versus = result === "won" && par ? `, ${againstPar(moves - par)}` : "";
  const points = record.unscored ? "…" : score(record, record.score);
  const figures = `${counted(moves, "move")}${versus} · ${clockFace(record.ms)} · Score\u00a0${points}`;
  return html(
    "li",
    {},
    html("span", { class: `tag result-${result}` }, RESULT_NAMES[result]),
    html(
      "span",
      {},
      html("b", {}, name),
      " ",
      record.assisted && html("span", { class: "tag" }, "Assisted"),
      " ",
      hasReview && html("a", { href: review }, "Review"),
    ),
    html("span", { class: "muted" }, optionsName(record) + CHALLENGE_NAMES[record.challenge]),
    html("span", { class: "muted" }, figures),
  );
}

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
