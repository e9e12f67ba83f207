// The archive: marks the server's calendar with what this browser has played.

import { byId, showTrouble } from "../stats/elements.js";
import { watchRecords } from "../stats/records.js";
import { onTrouble } from "../storage.js";
import { MARK_NAMES, marksByDay, marksInWords } from "./marks.js";
import { offeredDay } from "./today.js";
import { drawYear } from "./year.js";

/** @import {GameRecord} from "../stats/records.js" */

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

correctTheMonth();
onTrouble(showTrouble);
watchRecords(draw);
