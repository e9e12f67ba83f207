// The server guesses today's date from a cookie. The browser's calendar knows better.

import { setCookie } from "../lib/cookies.js";
import { localDay } from "../lib/dates.js";
import { COOKIES } from "../lib/storage-keys.js";

export const keepTimeZone = () =>
  setCookie(COOKIES.zone, Intl.DateTimeFormat().resolvedOptions().timeZone);

/** @param {HTMLElement} root */
export function correctTheDay(root) {
  const { today, firstDay = "", latestDay, todayUrl, todayQuery } = root.dataset;
  if (!today || !latestDay) return;
  const day = localDay();
  if (day === today || day > latestDay || day < firstDay) return;
  keepTimeZone();
  root.classList.add("restoring");
  root.dataset.leaving = "";
  location.replace(`${todayUrl}${day}${todayQuery}`);
}
