// A year of dailies, as small months that lead to the archive.

import { all, byId, html, svg } from "../lib/dom.js";
import { longMonth, monthName } from "../lib/format.js";
import { message, number } from "../lib/words.js";
import { earnsTrophy, marksByDay, marksInWords } from "../records/marks.js";
import { offeredDay } from "./calendar-day.js";

/** @import {GameRecord} from "../records/store.js" */
/** @import {Mark} from "../records/marks.js" */

/** @param {number} part */
const twoDigits = (part) => String(part).padStart(2, "0");

/**
 * The archive shows every month that has begun, and the statistics only those that were played.
 * @returns {(records: GameRecord[]) => void} draws the year
 */
export function bindYear() {
  const shownMonth = document.getElementById("archive")?.dataset.month;
  /** @type {Map<string, Mark>} */
  let marks = new Map();
  let chosenYear = shownMonth?.slice(0, 4);
  /** @type {(string | undefined)[]} */
  let yearsBeside = [];

  function monthsOnOffer() {
    const [first, last] = [byId("year").dataset.firstDay ?? "", offeredDay()];
    const played = new Set([...marks.keys()].map((day) => day.slice(0, 7)));
    if (!shownMonth) return [...played].sort();
    const months = [];
    for (let year = parseInt(first); year <= Math.max(parseInt(last), parseInt(shownMonth)); year++)
      for (let month = 1; month <= 12; month++) months.push(`${year}-${twoDigits(month)}`);
    return months.filter((month) => month <= last || month <= shownMonth);
  }

  function draw() {
    const focused = document.activeElement?.closest("#months a")?.id;
    const offered = monthsOnOffer();
    const years = [...new Set(offered.map((month) => month.slice(0, 4)))];
    const year = years.find((each) => each === chosenYear) ?? years.at(-1);
    byId("year").hidden = !year;
    if (!year) return;
    yearsBeside = [-1, 1].map((step) => years[years.indexOf(year) + step]);
    byId("year-heading").textContent = message("Dailies of %(year)s", { year });
    byId("year-buttons").hidden = years.length === 1;
    byId("year-before").ariaDisabled = String(!yearsBeside[0]);
    byId("year-after").ariaDisabled = String(!yearsBeside[1]);
    const months = offered.filter((month) => month.startsWith(year));
    byId("months").replaceChildren(...months.map(smallMonth));
    const used = new Set([...marks].flatMap(([day, mark]) => (day.startsWith(year) ? mark : [])));
    byId("legend").hidden = !used.size;
    for (const key of all("#legend li"))
      key.hidden = !used.has(/** @type {Mark} */ (key.dataset.mark));
    if (focused) byId(focused)?.focus();
  }

  /** @param {string} month */
  function smallMonth(month) {
    const today = offeredDay();
    const length = new Date(Date.UTC(parseInt(month), Number(month.slice(5)), 0)).getUTCDate();
    const days = Array.from({ length }, (_, index) => `${month}-${twoDigits(index + 1)}`);
    const ofMonth = days.map((day) => marks.get(day));
    const daysSinceMonday = (new Date(month).getUTCDay() + 6) % 7;
    const dots = html(
      "span",
      { class: "dots", "aria-hidden": "true" },
      ...Array.from({ length: daysSinceMonday }, () => html("i")),
      ...days.map((day, index) =>
        html("i", {
          class: `mark ${ofMonth[index] ?? (day > today ? "unplayed ahead" : "unplayed")}`,
          "data-day": number(index + 1),
        }),
      ),
    );
    const query = new URLSearchParams(shownMonth ? location.search : "");
    query.set("month", month);
    const hasTrophy = earnsTrophy(ofMonth);
    if (hasTrophy) dots.append(svg("svg", { class: "icon cup" }, svg("use", { href: "#cup" })));
    const places = { month: longMonth(month), dailies: marksInWords(ofMonth) };
    const link = {
      id: `month-${month}`,
      href: `${byId("year").dataset.archiveUrl}?${query}`,
      "aria-label": hasTrophy
        ? // Translators: read aloud. `dailies` is such as "3 won, 1 under par".
          message("%(month)s: %(dailies)s, a trophy", places)
        : // Translators: read aloud. `dailies` is such as "3 won, 1 under par".
          message("%(month)s: %(dailies)s", places),
      "aria-current": String(month === shownMonth),
    };
    return html("li", {}, html("a", link, html("b", {}, monthName(month)), dots));
  }

  ["year-before", "year-after"].forEach((id, side) =>
    byId(id).addEventListener("click", () => {
      chosenYear = yearsBeside[side] ?? chosenYear;
      draw();
    }),
  );

  return (records) => {
    marks = marksByDay(records);
    draw();
  };
}
