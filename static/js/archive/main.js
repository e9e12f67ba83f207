// The archive: marks the server's calendar with what this browser has played.

import { byId } from "../lib/dom.js";
import { MARK_NAMES, marksByDay, marksInWords } from "../records/marks.js";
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
  const marks = marksByDay(records);
  const shown = [...document.querySelectorAll(".day")].map((day) => {
    const mark = marks.get(day.getAttribute("data-opens-on") ?? "");
    day.setAttribute("data-mark", mark ?? "");
    day.querySelector(".mark")?.setAttribute("class", `mark ${mark ?? ""}`);
    day.querySelector(".outcome")?.replaceChildren(mark ? `: ${MARK_NAMES[mark]}` : "");
    return mark;
  });
  byId("month-summary").textContent = shown.some(Boolean)
    ? marksInWords(shown)
    : "Pick any day. Each can be won.";
  drawYear(records);
}

bindAccount();
followCalendar();
correctTheMonth();
const drawYear = bindYear();
drawFromRecords(draw);
