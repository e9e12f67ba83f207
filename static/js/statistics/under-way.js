// The games under way, each with a way to continue it or to end it.

import { shortDate } from "../lib/dates.js";
import { byId, html } from "../lib/dom.js";
import { optionsName } from "../lib/format.js";
import { endGame, gamesUnderWay } from "../records/games-under-way.js";

/** @import { GameRecord } from "../records/store.js" */

const LISTED = 20;

/**
 * @param {GameRecord[]} records
 * @param {(record: GameRecord) => string} nameOf
 */
export function drawUnderWay(records, nameOf) {
  const games = records.filter(({ result, kind }) => result === "playing" && kind !== "practice");
  const urls = new Map(gamesUnderWay().map(({ id, url }) => [id, url]));
  byId("under-way").hidden = !games.length;
  byId("games-under-way").replaceChildren(
    ...games
      .slice(-LISTED)
      .reverse()
      .map((game) => row(game, nameOf(game), urls.get(game.id))),
  );
}

/**
 * @param {GameRecord} game
 * @param {string} name
 * @param {string | undefined} url
 */
function row(game, name, url) {
  const end = html("button", { class: "button", type: "button" }, "End as a loss");
  end.addEventListener("click", (event) => {
    // The next row takes this one's place, under the second half of a double click.
    if (event.detail > 1) return;
    endGame(game);
    byId("recent-heading").focus({ preventScroll: true });
  });
  const begun = `begun ${shortDate(game.begunDay)}${url ? "" : " in another browser"}`;
  return html(
    "li",
    {},
    html(
      "span",
      {},
      html("b", {}, name),
      html("span", { class: "muted" }, `${optionsName(game)}, ${begun}`),
    ),
    html(
      "span",
      { class: "actions" },
      Boolean(url) && html("a", { class: "button", href: `${url}` }, "Continue"),
      end,
    ),
  );
}
