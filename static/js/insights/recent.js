// What the coach found in each of the latest games.

import { byId, html } from "../lib/dom.js";
import { dotted, percent, shortDate } from "../lib/format.js";
import { message, plural } from "../lib/words.js";
import { gameName, resultName } from "../records/names.js";
import { gamesToReview } from "../records/reviewable.js";

/** @import { Reviewed } from "../records/reviewed-games.js" */
/** @import { Kind } from "./kinds.js" */

const RECENT_GAMES = 5;
// In thousandths. The cards that go home vary less than a win does.
const NOTABLE_LUCK = { win: 250, cards: 100 };

/** @param {Kind} kind */
export function drawRecent({ games }) {
  const reviewable = gamesToReview();
  const rows = games.slice(-RECENT_GAMES).map((game) => row(game, reviewable.has(game.record.id)));
  byId("with-recent").hidden = !rows.length;
  byId("recent").replaceChildren(...rows.reverse());
}

/** @type {(game: Reviewed, hasReview: boolean) => HTMLElement} */
function row({ record, summary, counts }, hasReview) {
  const { accuracy, luck, mistakes, aim } = summary;
  const found = dotted(
    message("Accuracy\u00a0%(share)s", { share: percent(accuracy, 100) }),
    mistakes.length
      ? plural("%(count)s mistake", "%(count)s mistakes", mistakes.length)
      : message("No mistakes"),
    Math.abs(luck) >= NOTABLE_LUCK[aim] && (luck > 0 ? message("Lucky") : message("Unlucky")),
  );
  const leftOut = record.assisted
    ? message("With hints, so not counted")
    : message("A second try, so not counted");
  const href = `${byId("recent").dataset.reviewUrl}?game=${record.id}`;
  return html(
    "li",
    {},
    html(
      "span",
      { class: "outcome" },
      html("span", { class: `tag result-${record.result}` }, resultName(record)),
    ),
    html(
      "span",
      { class: "game" },
      html("b", {}, gameName(record)),
      html(
        "span",
        { class: "muted" },
        dotted(!record.day && shortDate(record.begunDay), !counts && leftOut),
      ),
      html("span", { class: "muted" }, found),
    ),
    hasReview && html("a", { class: "button quiet", href }, message("Review")),
  );
}
