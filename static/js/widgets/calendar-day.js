// The player's own date: which dailies are on offer, and how long it is until the next.

import { dayNumber, localDay } from "../lib/dates.js";
import { all, html, setAttribute, setText } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { allRecords } from "../records/store.js";

const MINUTE_MS = 60_000;
// A timer does not count the time that a computer sleeps, so the date is looked at often.
const TICK_MS = 3000;

let loadedOn = "";

/** Today, unless this browser's clock runs ahead of every date that the server has opened. */
export function offeredDay() {
  const opened = document.querySelector("[data-open-until]")?.getAttribute("data-open-until") ?? "";
  const wasAhead = opened && loadedOn > opened;
  return wasAhead ? opened : localDay();
}

function offerDays() {
  const today = offeredDay();
  for (const link of document.querySelectorAll("[data-opens-on]")) {
    const day = link.getAttribute("data-opens-on") ?? "";
    if (day <= today) link.setAttribute("href", link.getAttribute("data-href") ?? "");
    else link.removeAttribute("href");
    const days = dayNumber(day) - dayNumber(today);
    const wait =
      days > 1
        ? plural(
            "Opens in %(count)s day, at your midnight",
            "Opens in %(count)s days, at your midnight",
            days,
          )
        : message("Opens at your midnight");
    setAttribute(link, "title", days > 0 ? wait : "");
    link.setAttribute("role", "link");
    link.setAttribute("aria-disabled", String(day > today));
    if (link.matches(".day")) link.setAttribute("aria-current", day === today ? "date" : "false");
  }
}

export const showCountdowns = () => all(".countdown").forEach(countDown);

/** @param {HTMLElement} countdown */
function countDown(countdown) {
  if (countdown.querySelector("a")) return;
  const [today, { day = loadedOn, todayUrl: href, checkedOn }] = [offeredDay(), countdown.dataset];
  // A day that was opened early has no next one to count down to.
  if (day > today) return;
  if (day < today && checkedOn !== today) {
    countdown.dataset.checkedOn = today;
    if (!allRecords().some((record) => record.day === today && record.result === "won")) {
      return countdown.replaceChildren(
        html("a", { href: href ?? "", "data-deals": "" }, message("Today’s deal is ready.")),
      );
    }
  }
  const now = new Date();
  // By the calendar, since a day can have 23 or 25 hours.
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
  const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  setText(
    countdown,
    wait.hours
      ? message("Next daily in %(hours)s h %(minutes)s min", wait)
      : message("Next daily in %(minutes)s min", wait),
  );
}

/**
 * Keep the links to dailies and the countdown true. Call it before `offeredDay`.
 * @param {(dayBefore: string) => void} [onNewDay] called when midnight passes, or a journey changes the date
 */
export function followCalendar(onNewDay) {
  let lastDay = (loadedOn = localDay());
  let timer = 0;

  function tick() {
    showCountdowns();
    if (localDay() !== lastDay) {
      const dayBefore = lastDay;
      lastDay = localDay();
      offerDays();
      onNewDay?.(dayBefore);
    }
    clearTimeout(timer);
    timer = setTimeout(tick, TICK_MS - (Date.now() % TICK_MS));
  }

  offerDays();
  tick();
  document.addEventListener("visibilitychange", tick);
}
