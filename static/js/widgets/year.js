// A year of dailies, as twelve small months that lead to the archive.

import { byId, html } from "../lib/dom.js";
import { longMonth, monthName } from "../lib/format.js";
import { message } from "../lib/words.js";
import { earnsTrophy, marksByDay, marksInWords } from "../records/marks.js";
import { offeredDay } from "./calendar-day.js";

/** @import {GameRecord} from "../records/store.js" */
/** @import {Mark} from "../records/marks.js" */

/** @returns {(records: GameRecord[]) => void} draws the year */
export function bindYear() {
  const firstYear = parseInt(byId("year").dataset.firstDay ?? "");
  const lastYear = () => Math.max(firstYear, parseInt(offeredDay()));
  const shownMonth = document.getElementById("archive")?.dataset.month;
  let year = shownMonth ? parseInt(shownMonth) : lastYear();
  /** @type {Map<string, Mark>} */
  let marks = new Map();

  function draw() {
    const focused = document.activeElement?.closest("#months a")?.id;
    byId("year-heading").textContent = message("Dailies of %(year)s", { year: `${year}` });
    byId("year-buttons").hidden = lastYear() === firstYear;
    byId("year-before").setAttribute("aria-disabled", String(year <= firstYear));
    byId("year-after").setAttribute("aria-disabled", String(year >= lastYear()));
    const today = offeredDay();
    byId("months").replaceChildren(
      ...Array.from({ length: 12 }, (_, index) => smallMonth(index + 1, today)),
    );
    if (focused) byId(focused)?.focus();
  }

  /**
   * @param {number} number from 1 to 12
   * @param {string} today
   */
  function smallMonth(number, today) {
    const month = `${year}-${String(number).padStart(2, "0")}`;
    const length = new Date(Date.UTC(year, number, 0)).getUTCDate();
    const days = Array.from(
      { length },
      (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`,
    );
    const daysSinceMonday = (new Date(month).getUTCDay() + 6) % 7;
    const dots = html(
      "span",
      { class: "dots" },
      ...Array.from({ length: daysSinceMonday }, () => html("i")),
      ...days.map((day) =>
        html("i", { class: `mark ${marks.get(day) ?? (day > today ? "ahead" : "")}` }),
      ),
    );
    const name = monthName(month);
    if (days[0] > today)
      return html("li", { class: "muted", "aria-hidden": "true" }, html("span", {}, name, dots));
    const query = new URLSearchParams(shownMonth ? location.search : "");
    query.set("month", month);
    const ofMonth = days.map((day) => marks.get(day));
    const hasTrophy = earnsTrophy(ofMonth);
    const places = { month: longMonth(month), dailies: marksInWords(ofMonth) };
    const link = {
      id: `month-${month}`,
      href: `${byId("year").dataset.archiveUrl}?${query}`,
      "aria-label": hasTrophy
        ? message("%(month)s: %(dailies)s, a trophy", places)
        : message("%(month)s: %(dailies)s", places),
      "aria-current": String(month === shownMonth),
    };
    return html("li", {}, html("a", link, name, hasTrophy && " 🏆", dots));
  }

  for (const [id, step] of Object.entries({ "year-before": -1, "year-after": 1 })) {
    byId(id).addEventListener("click", () => {
      year = Math.min(Math.max(year + step, firstYear), lastYear());
      draw();
    });
  }

  return (records) => {
    marks = marksByDay(records);
    draw();
  };
}
