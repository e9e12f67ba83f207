// The archive: marks the server's calendar with what this browser has played.

import { byId } from "../lib/dom.js";
import { starIcons, starsInWords } from "../lib/stars.js";
import { message, series } from "../lib/words.js";
import { earnsTrophy, MARK_NAMES, marksByDay, marksInWords, starsByDay } from "../records/marks.js";
import { bindAccount } from "../widgets/account.js";
import { followCalendar, offeredDay } from "../widgets/calendar-day.js";
import { drawFromRecords } from "../widgets/records-view.js";
import { bindYear } from "../widgets/year.js";

/** @import {GameRecord} from "../records/store.js" */

/** On a first visit the server knew no zone, and may have picked the month beside the right one. */
function correctTheMonth() {
  const query = new URLSearchParams(location.search);
  const month = offeredDay().slice(0, 7);
  const isInArchive = offeredDay() >= (byId("year").dataset.firstDay ?? "");
  if (query.has("month") || month === byId("archive").dataset.month || !isInArchive) return;
  query.set("month", month);
  location.replace(`?${query}`);
}

/** @param {GameRecord[]} records */
function draw(records) {
  const [marks, stars] = [marksByDay(records), starsByDay(records)];
  const shown = [...document.querySelectorAll(".day")].map((day) => {
    const mark = marks.get(day.getAttribute("data-opens-on") ?? "");
    day.setAttribute("data-mark", mark ?? "");
    day.querySelector(".mark")?.setAttribute("class", `mark ${mark ?? ""}`);
    const earned = stars.get(day.getAttribute("data-opens-on") ?? "") ?? 0;
    day.querySelector(".stars")?.replaceChildren(...starIcons(earned));
    const outcome = series([mark ? MARK_NAMES[mark] : "", earned ? starsInWords(earned) : ""]);
    day.querySelector(".outcome")?.replaceChildren(mark ? `: ${outcome}` : "");
    return mark;
  });
  byId("month-summary").textContent = shown.some(Boolean)
    ? marksInWords(shown)
    : message("Pick any day. Each can be won.");
  byId("trophy").hidden = !earnsTrophy(shown);
  drawYear(records);
}

bindAccount();
followCalendar();
correctTheMonth();
const drawYear = bindYear();
drawFromRecords(draw);
