// The statistics page. Each section shows once it has something to say.

import { localDay } from "../lib/dates.js";
import { byId } from "../lib/dom.js";
import { summarise } from "../records/figures.js";
import { withUnscoredMarked } from "../records/unsent-games.js";
import { bindAccount } from "../widgets/account.js";
import { followCalendar } from "../widgets/calendar-day.js";
import { drawFromRecords } from "../widgets/records-view.js";
import { bindUnsentGames } from "../widgets/unsent-games.js";
import { bindYear } from "../widgets/year.js";
import { drawChart } from "./chart.js";
import { drawBests, drawRecent } from "./lists.js";
import { bindReset } from "./reset-dialog.js";
import { drawLevel, drawStars, drawTotals, explainLevels } from "./totals.js";
import { bindTransfer } from "./transfer.js";
import { drawUnderWay, guardUnderWay } from "./under-way.js";

/** @type {import("../records/store.js").GameRecord[]} */
let records = [];

function draw() {
  const figures = summarise(records, localDay());
  byId("stats").dataset.games = String(records.length);
  byId("nothing-yet").hidden = figures.played > 0;
  byId("figures").hidden = figures.played === 0;
  byId("unscored").hidden = !records.some(({ unscored }) => unscored);
  byId("reset").hidden = records.every(({ result }) => result === "playing");
  drawLevel(records);
  drawTotals(figures, records);
  drawUnderWay(records);
  drawStars(figures);
  drawYear(records);
  drawBests(figures, records);
  drawRecent(records);
  redrawChart();
}

function redrawChart() {
  drawChart(records, /** @type {HTMLInputElement} */ (byId("by-month")).checked);
}

guardUnderWay();
const sync = bindAccount();
bindUnsentGames({
  tell: (text) => Object.assign(byId("trouble"), { textContent: text, hidden: false }),
});
followCalendar(draw);
const drawYear = bindYear();
explainLevels();
bindTransfer(sync);
bindReset(sync);
drawFromRecords((latest) => {
  records = withUnscoredMarked(latest);
  draw();
});
byId("chart-span").addEventListener("change", redrawChart);
addEventListener("resize", redrawChart);
