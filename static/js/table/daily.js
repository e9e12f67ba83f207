// What makes the daily a habit: the week and the streak, the chosen draw, and the turn of the day.

import { localDay } from "../lib/dates.js";
import { all, byId, setAttribute, setText, within } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { canGoOn } from "../model/layout.js";
import { dailyStreak } from "../records/figures.js";
import { marksByDay, marksInWords } from "../records/marks.js";
import { allRecords, onAnyChange } from "../records/store.js";
import { followCalendar } from "../widgets/calendar-day.js";
import { addresses } from "./offline.js";
import { rememberOptions } from "./usual-options.js";

/** @import { Page } from "./page.js" */

const LOOKING_MS = 10 * 60_000;

/** @param {Page} page */
export function bindDaily(page) {
  const { form, options } = page;
  let timer = 0;
  // Reading every record takes a while in a long history, so it waits for a quiet moment.
  const drawSoon = () => (timer ||= setTimeout(() => ((timer = 0), drawHistory(page)), 150));
  drawSoon();
  onAnyChange(drawSoon);
  followCalendar((dayBefore) => {
    drawSoon();
    if (form.dataset.day === dayBefore && localDay() > dayBefore) turnToNewDay(page);
  });
  document.getElementById("draws")?.addEventListener("click", (event) => {
    const link = within(event, "a");
    if (link instanceof HTMLAnchorElement)
      rememberOptions(options.read(new URL(link.href).searchParams));
  });
}

/** @param {Page} page */
function drawHistory({ form, session }) {
  const records = allRecords();
  byId("first-steps").hidden = records.some(({ id }) => id !== session.data().id);
  byId("to-today").hidden = form.dataset.day === localDay();
  const week = document.getElementById("week");
  if (!week) return;
  const marks = marksByDay(records);
  const shown = all("i", week).map((day) => {
    const mark = marks.get(day.dataset.day ?? "");
    setAttribute(day, "data-mark", mark ?? "");
    return mark;
  });
  const { present } = dailyStreak(records, localDay());
  // Translators: a noun, and a number of days in a row.
  setText(byId("streak"), present ? message("Streak %(days)s", { days: present }) : "");
  const words = marksInWords(shown);
  // Translators: the name of a link to the archive. The marks are like "2 won, 1 under par".
  week.ariaLabel = plural(
    "This week: %(marks)s. Streak: %(count)s day. Archive",
    "This week: %(marks)s. Streak: %(count)s days. Archive",
    present,
    { marks: words },
  );
}

/** @param {Page} page */
function turnToNewDay({ form, session, slot, notices, deal }) {
  const { today, dailyQuery } = addresses();
  const turn = () => deal(`${today}${localDay()}${dailyQuery}`);
  const layout = session.layout();
  const isChallenge = new URLSearchParams(location.search).has("vs");
  // A result is taken away only from somebody who was not looking at it.
  const isLeft = !canGoOn(layout) && Date.now() - (slot.record()?.updatedAt ?? 0) > LOOKING_MS;
  if (!isChallenge && (!layout.begun || isLeft)) return turn();
  // Or a reload would show the new day, and seem to have lost this game.
  if (!isChallenge) history.replaceState(null, "", form.dataset.url);
  notices.remark(message("A new daily is ready. This game is kept."), {
    seconds: 30,
    // Translators: a button. "It" is the new daily deal.
    label: message("Play it"),
    act: turn,
  });
}
