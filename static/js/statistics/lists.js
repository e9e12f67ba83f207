// The personal bests and the recent games.

import { byId, html } from "../lib/dom.js";
import { againstPar, clockFace, dotted, percent, score } from "../lib/format.js";
import { starIcons, starsInWords } from "../lib/stars.js";
import { message, number, plural, series } from "../lib/words.js";
import { starsOf } from "../records/figures.js";
import { challengeName, gameName, optionsName, resultName } from "../records/names.js";
import { gamesToReview } from "../records/reviewable.js";

/** @import {GameRecord} from "../records/store.js" */
/** @import {OptionsFigures} from "../records/figures.js" */

const RECENT_GAMES = 10;

/**
 * @param {import("./totals.js").Figures} figures
 * @param {GameRecord[]} records
 */
export function drawBests({ groups, finished }, records) {
  // The figures of a single game stand under Recent games.
  byId("with-bests").hidden = finished < 2;
  byId("bests-note").hidden = !records.some((game) => game.assisted && game.result !== "playing");
  byId("bests").replaceChildren(...groups.map(bestsCard));
}

/** @param {OptionsFigures} group */
function bestsCard({ sample, finished, wins, bests }) {
  const pair = (/** @type {string} */ name, /** @type {string} */ text) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, text));
  const pairs = [
    bests.score !== undefined && pair(message("Score"), score(sample, bests.score)),
    bests.ms !== undefined && pair(message("Time"), clockFace(bests.ms)),
    bests.moves !== undefined && pair(message("Moves"), number(bests.moves)),
  ];
  const record = wins
    ? dotted(
        message("Won %(wins)s of %(games)s", { wins, games: finished }),
        percent(wins, finished),
      )
    : plural("%(count)s game", "%(count)s games", finished);
  return html(
    "li",
    { class: "panel" },
    html("h3", {}, optionsName(sample)),
    html("p", { class: "muted" }, record),
    pairs.some(Boolean) && html("dl", { class: "numbers" }, ...pairs),
  );
}

/** @param {GameRecord[]} records */
export function drawRecent(records) {
  const recent = records.filter(({ result }) => result !== "playing").slice(-RECENT_GAMES);
  const reviewable = gamesToReview();
  byId("with-recent").hidden = !recent.length;
  byId("recent").replaceChildren(
    ...recent.reverse().map((game) => recentGame(game, reviewable.has(game.id) && !game.unscored)),
  );
}

/**
 * @param {GameRecord} record
 * @param {boolean} hasReview
 */
function recentGame(record, hasReview) {
  const review = `${byId("recent").dataset.reviewUrl}?game=${record.id}`;
  const { result, par, moves } = record;
  const stars = starsOf(record);
  const isAtPar = result === "won" && moves === par;
  const versus = result === "won" && par ? againstPar(moves - par) : "";
  const points = record.unscored ? "…" : score(record, record.score);
  const figures = dotted(
    isAtPar
      ? plural("%(count)s move, exactly par", "%(count)s moves, exactly par", moves)
      : series([plural("%(count)s move", "%(count)s moves", moves), versus]),
    clockFace(record.ms),
    message("Score\u00a0%(score)s", { score: points }),
  );
  const options = [
    optionsName(record),
    challengeName(record),
    // Translators: said of a win.
    record.assisted && message("With hints"),
  ];
  return html(
    "li",
    {},
    html(
      "span",
      { class: "outcome" },
      html("span", { class: `tag result-${result}` }, resultName(record)),
      stars > 0 &&
        html("span", { role: "img", "aria-label": starsInWords(stars) }, ...starIcons(stars)),
    ),
    html(
      "span",
      { class: "game" },
      html("b", {}, gameName(record)),
      html("span", { class: "muted" }, dotted(...options)),
      html("span", { class: "muted" }, figures),
    ),
    hasReview && html("a", { class: "button quiet", href: review }, message("Review")),
  );
}
