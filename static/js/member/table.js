// A member's table: it reports the daily, races the leader, and says where the result stands.

import { all, html, one } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { isRecent, isWonByOthersAlone } from "./first-tries.js";
import { createReporter } from "./reporter.js";

/** @import { Page } from "../table/page.js" */
/** @import { Group } from "./reporter.js" */

/** Besides Close and More, which makes six. */
const MOST_CONTROLS = 4;
const AFTER_THE_OFFER_MS = 400;

/**
 * The table's script calls it for each deal.
 * @param {Page} page
 * @param {typeof import("../table/race.js").showRace} showRace
 */
export function bindTable(page, showRace) {
  const { root, form, table, session, slot, notices } = page;
  if (!form.isConnected) return;
  const day = form.dataset.kind === "daily" ? (form.dataset.day ?? "") : "";
  const game = { day, draw: Number(form.dataset.draw) };
  const isCounted = isRecent(day);
  let [stage, underWay, isRacing, isCutOff] = ["", "", false, false];

  const reporter = createReporter({
    day: isCounted ? day : undefined,
    // Only where storage has refused the game is the page's own copy needed.
    onTable() {
      const sealed = table.querySelector("[name=game]")?.getAttribute("value") ?? "";
      if (!slot.isSaved() && !session.isAhead()) return { record: slot.record(), sealed };
    },
    onAnswer: () => ((isCutOff = false), show()),
    onFailure: () => ((isCutOff = true), show()),
  });

  function show() {
    if (reporter.arrangeSlots().includes(slot.key)) return location.reload();
    if (!isCounted) return;
    const groups = reporter.groupsFor(game);
    const leader = groups.find((group) => group.day === day && group.leader)?.leader;
    if (leader && !isRacing && !session.layout().ending && !("calm" in root.dataset)) {
      isRacing = true;
      showRace(page, leader);
    }
    const card = all("#result", table)[0];
    if (card) showStanding(card, groups);
  }

  /**
   * @param {HTMLElement} card
   * @param {Group[]} groups
   */
  function showStanding(card, groups) {
    if (card.matches(".earlier") && isWonByOthersAlone(reporter.who(), game))
      return queueMicrotask(() => all("[value=restart]", card)[0]?.click());
    const place = card.querySelector(".standing");
    const [group = reporter.news()?.groups.find(({ since }) => since <= day)] = groups;
    if (!(place instanceof HTMLElement) || !group) return;
    const text = groups.length ? lineFor(card, group) : !place.firstChild && group.words.otherDraw;
    if (text && text !== place.textContent) {
      const others = all(":is(header, .lead) :is(a, button)", card).length;
      const line =
        others < MOST_CONTROLS ? html("a", { href: group.url }, text) : html("span", {}, text);
      place.replaceChildren(line);
      place.toggleAttribute("data-taken", groups.length > 0);
    }
    card.querySelector(".group-standings")?.remove();
    const rows = groups.filter((each) => each.day === day && each.line).map(rowToShare);
    one(".rest", card).after(html("div", { class: "group-standings" }, ...rows));
  }

  /**
   * @param {HTMLElement} card
   * @param {Group} group
   */
  function lineFor(card, { words, ...told }) {
    /** @type {Partial<Group>} */
    const { game: counted, laterLine, ...lines } = told.day === day ? told : {};
    const line = lines.cardLine ?? lines.line;
    if (card.matches(".earlier")) return line;
    const tries = reporter.tries().filter((each) => each.day === day && each.draw === game.draw);
    const [first, shown] = [counted || tries[0]?.id, slot.record()?.id];
    if (first !== shown) return first && (laterLine || words.laterTry);
    const own = tries.find(({ id }) => id === shown);
    const isOnItsWay = own && (own.awaitsMoves || reporter.isDue(own));
    return isOnItsWay ? (isCutOff || session.isConnectionDown()) && words.waiting : line;
  }

  /** A game is reported when it begins, ends or is left, and not at each move. */
  function follow() {
    const { id, ms, status } = session.data();
    const [before, now] = [stage, [id, ms !== undefined, status].join()];
    stage = now;
    if (now !== before) void reporter.report();
  }

  /** Restart and Give up do not ask, so they must say what they have ended. */
  function tellIfEnded() {
    const [left, { ending, begun }] = [underWay, session.layout()];
    underWay = begun && !ending ? (session.data().id ?? "") : "";
    if (!left || underWay || (ending && ending !== "gave-up")) return;
    const [group] = isCounted ? reporter.groupsFor(game) : [];
    const text = group?.words.ended;
    const first = () => group?.game ?? reporter.tries().find(({ id }) => id === left)?.id;
    if (!text || first() !== left) return;
    // It joins the offer to take the game back, which follows in a moment.
    setTimeout(() => {
      const aside = one("#aside");
      if (aside.querySelector("button")) aside.firstChild?.before(`${text} `);
      else notices.remark(text, { seconds: 8 });
    }, AFTER_THE_OFFER_MS);
  }

  session.on("show", tellIfEnded);
  tellIfEnded();
  session.on("settled", (isSettled) => isSettled && follow());
  session.on("connection", (isDown) => (isDown ? show() : reporter.report()));
  table.addEventListener("result-shown", () => {
    const card = all("#result", table)[0];
    if (card && isCounted) showStanding(card, reporter.groupsFor(game));
  });
  // Whoever walks away from a game has its cards home counted.
  document.addEventListener("visibilitychange", () =>
    reporter.report({ asks: isCounted && !document.hidden && Boolean(session.layout().ending) }),
  );
  void reporter.report({ asks: isCounted });
}

/** @param {Group} group */
function rowToShare({ url, line = "", text = "", words }) {
  const button = html("button", { type: "button", class: "button" }, words.share);
  const link = new URL(url, location.href).href;
  button.addEventListener("click", () => share(Promise.resolve({ text, url: link })));
  return html("p", {}, html("a", { href: url }, line), button);
}
