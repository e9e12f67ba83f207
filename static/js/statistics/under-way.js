// The games under way, each with a way to continue it or to end it.

import { byId, html } from "../lib/dom.js";
import { shortDate } from "../lib/format.js";
import { ignoreSecondTaps } from "../lib/second-taps.js";
import { message } from "../lib/words.js";
import { keepBeforeEnding } from "../records/ended-games.js";
import { endGame, gamesUnderWay } from "../records/games-under-way.js";
import { gameName, optionsName } from "../records/names.js";

/** @import { GameRecord } from "../records/store.js" */

const LISTED = 20;

/** The next row takes the place of one that is ended. */
export const guardUnderWay = () => ignoreSecondTaps("#games-under-way button");

/** @param {GameRecord[]} records */
export function drawUnderWay(records) {
  const games = records.filter(({ result, kind }) => result === "playing" && kind !== "practice");
  const urls = new Map(gamesUnderWay().map(({ id, url }) => [id, url]));
  byId("under-way").hidden = !games.length;
  byId("games-under-way").replaceChildren(
    ...games
      .slice(-LISTED)
      .reverse()
      .map((game) => row(game, urls.get(game.id))),
  );
}

/**
 * @param {GameRecord} game
 * @param {string | undefined} url
 */
function row(game, url) {
  // Translators: a button that ends a game under way.
  const end = html("button", { class: "button", type: "button" }, message("End as a loss"));
  end.addEventListener("click", () => {
    const saved = gamesUnderWay().find(({ id }) => id === game.id);
    const question = message("End this game for good? It cannot be taken back.");
    if (saved && !keepBeforeEnding(saved.key) && !confirm(question)) return;
    endGame(game);
    byId("with-recent").hidden = false;
    byId("recent-heading").focus({ preventScroll: true });
  });
  const places = { options: optionsName(game), date: shortDate(game.begunDay) };
  const begun = url
    ? // Translators: `options` is such as "Draw 1 · Classic".
      message("%(options)s, begun %(date)s", places)
    : // Translators: `options` is such as "Draw 1 · Classic".
      message("%(options)s, begun %(date)s in another browser", places);
  return html(
    "li",
    {},
    html("span", {}, html("b", {}, gameName(game)), html("span", { class: "muted" }, begun)),
    html(
      "span",
      { class: "actions" },
      Boolean(url) && html("a", { class: "button", href: `${url}` }, message("Continue")),
      end,
    ),
  );
}
