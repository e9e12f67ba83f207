// What the coach found in each of the latest games.

import { byId, html } from "../lib/dom.js";
import { dotted, percent, shortDate } from "../lib/format.js";
import { message } from "../lib/words.js";
import { gameName, resultName } from "../records/names.js";
import { gamesToReview } from "../records/reviewable.js";
import { NOTABLE_LUCK } from "./kinds.js";

/** @import { Reviewed } from "../records/reviewed-games.js" */
/** @import { Kind } from "./kinds.js" */

const RECENT_GAMES = 5;

/** @param {Kind} kind */
export function drawRecent({ games }) {
  const reviewable = gamesToReview();
  const rows = games.slice(-RECENT_GAMES).map((game) => row(game, reviewable.has(game.record.id)));
  byId("with-recent").hidden = !rows.length;
  byId("recent").replaceChildren(...rows.reverse());
}

/** @type {(game: Reviewed, hasReview: boolean) => HTMLElement} */
function row({ record, summary, counts }, hasReview) {
  const { accuracy, luck, aim, mistakes } = summary;
  const share = percent(accuracy, 100);
  const found = dotted(
    mistakes.some(({ played }) => !played)
      ? message("Accuracy\u00a0%(share)s, counting the chance left at the end", { share })
      : message("Accuracy\u00a0%(share)s", { share }),
    // Translators: this and "Unlucky" are said of a game.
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
