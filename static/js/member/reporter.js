// Reports first tries until the server has them, and keeps what it says of the groups.

import { fetchOurs } from "../lib/answers.js";
import { cookie } from "../lib/cookies.js";
import { localDay } from "../lib/dates.js";
import { byId } from "../lib/dom.js";
import { signedInAccount } from "../lib/signed-in.js";
import { COOKIES, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { arrangeSlots } from "../records/guest-slots.js";
import { firstTries, noteSent } from "./first-tries.js";

/** @import { Copy, FirstTry } from "./first-tries.js" */

/**
 * What solitaire_site/groups/reports.py says of one group. Browsers keep it for offline play.
 * @typedef {object} Group
 * @property {number} member
 * @property {number} draw
 * @property {string} since the first date that counts
 * @property {string} url
 * @property {{ waiting: string, laterTry: string, otherDraw: string, share: string, ended?: string }} words
 * @property {string} [day] the date that the rest is about
 * @property {{ name: string, moves: number, homeSeconds: number[] }} [leader] among the others
 * @property {string} [game] the id of the member's first try
 * @property {string} [line] where it stands, if it is over
 * @property {string} [cardLine] the same, as the result card of that game says it
 * @property {string} [laterLine] as that of a later game does
 * @property {string} [text] the standing, to share
 *
 * @typedef {{ who: string, counted: string[], groups: Group[] }} News
 */

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
const TIMEOUT_MS = 15_000;
const GAMES_AT_ONCE = 4;

/**
 * @param {object} page
 * @param {string} [page.day] the date whose standing it wants
 * @param {() => Copy | undefined} [page.onTable]
 * @param {(isChanged: boolean) => void} page.onAnswer
 * @param {() => void} [page.onFailure]
 */
export function createReporter({ day, onTable, onAnswer, onFailure }) {
  const url = byId("member").dataset.url ?? "";
  // Another tab may switch guests.
  const who = () => signedInAccount() || cookie(COOKIES.memberKey);
  /** @type {News | null} */
  let known = read(KEYS.groupNews);
  let [wantsNews, isBusy, isAskedAgain] = [false, false, false];
  let [timer, waitMs] = [0, FIRST_RETRY_MS];

  const news = () => (known?.who === who() && Array.isArray(known.groups) ? known : undefined);
  const tries = () => (who() ? firstTries(who(), news()?.counted, onTable?.()) : []);

  /** @param {Pick<FirstTry, "day" | "draw">} game */
  const groupsFor = (game) =>
    news()?.groups.filter(({ draw, since }) => draw === game.draw && since <= game.day) ?? [];

  /** The end of a sealed game differs with each of its versions. @param {FirstTry} game */
  const version = (game) =>
    [game.report?.game.slice(-16), game.report?.left, groupsFor(game).map((g) => g.member)].join();

  /** @param {FirstTry} game */
  const isDue = (game) => game.report && groupsFor(game).length && game.sent !== version(game);

  /** @param {FirstTry[]} games */
  async function exchange(games) {
    const [sender, versions] = [who(), games.map(version)];
    const body = new URLSearchParams({ who: sender, day: day ?? localDay() });
    for (const game of games)
      for (const [name, value] of Object.entries(game.report ?? {})) body.append(name, `${value}`);
    const response = await fetchOurs(url, {
      method: "POST",
      body,
      headers: { "HX-Request": "true" },
      keepalive: document.hidden,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // Somebody else has signed in or out. The games wait for their player.
    if (response.status === 409) return false;
    if (!response.ok) throw new Error("The site could not take the report.");
    const { isChanged, ...told } = await response.json();
    known = { ...told, who: sender };
    write(KEYS.groupNews, known);
    games.forEach(({ id }, i) => noteSent(id, versions[i]));
    onAnswer(isChanged);
    return true;
  }

  async function sendAll() {
    while (who()) {
      const due = tries().filter(isDue).slice(0, GAMES_AT_ONCE);
      if (!due.length && !wantsNews && news()) return awaitsMoves();
      if (!(await exchange(due))) return false;
      [wantsNews, waitMs] = [false, FIRST_RETRY_MS];
    }
    return false;
  }

  const awaitsMoves = () => tries().some((game) => game.awaitsMoves);

  /** @param {{ asks?: boolean }} [how] it asks for news even if it has nothing to report */
  async function report({ asks = false } = {}) {
    wantsNews ||= asks;
    isAskedAgain = isBusy;
    if (isBusy) return;
    clearTimeout(timer);
    isBusy = true;
    const mustRetry = await sendAll().catch(() => (onFailure?.(), true));
    isBusy = false;
    if (isAskedAgain) return report();
    if (!mustRetry) return;
    timer = setTimeout(report, waitMs);
    waitMs = Math.min(2 * waitMs, LAST_RETRY_MS);
  }

  addEventListener("online", () => report());
  return {
    who,
    report,
    news,
    tries,
    groupsFor,
    isDue,
    awaitsMoves,
    /** It waits for news, by which a game may prove to be this guest's own. */
    arrangeSlots: () => (signedInAccount() || !news() ? [] : (tries(), arrangeSlots(who()))),
    /** The path of the pages of groups. */
    folder: url.slice(0, url.lastIndexOf("/")),
  };
}
