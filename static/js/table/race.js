// The race bar: the player's cards home beside a rival's at the same time.

import { html, setAttribute, setText } from "../lib/dom.js";
import { message, plural } from "../lib/words.js";
import { cardsHome } from "../model/layout.js";

/** @import { Page } from "./page.js" */

/**
 * The first rival of a table keeps the bar.
 * @param {Page} page
 * @param {{ name: string, moves: number, homeSeconds: number[] }} rival who has won these cards
 */
export function showRace({ table, session, clock }, { name, moves, homeSeconds }) {
  // Translators: "Beat" is a command: win in fewer moves than this.
  const goal = plural("Beat %(count)s move", "Beat %(count)s moves", moves);
  const lanes = [
    [message("You"), message("You: cards home")],
    [name, message("%(name)s: cards home", { name })],
  ].map(([who, label]) => {
    const [bar, count] = [html("progress", { max: 52, "aria-label": label }), html("span")];
    return { bar, count, row: html("p", {}, html("bdi", {}, who), bar, count) };
  });

  function show() {
    const race = table.querySelector("#race");
    if (race && !race.firstChild) race.append(html("b", {}, goal), ...lanes.map(({ row }) => row));
    const { piles, begun } = session.layout();
    const homes = [
      cardsHome({ piles }),
      begun ? homeSeconds.filter((at) => at * 1000 <= clock.elapsedMs()).length : 0,
    ];
    lanes.forEach(({ bar, count }, i) => {
      setAttribute(bar, "value", `${homes[i]}`);
      setText(count, `${homes[i]}`);
    });
  }

  session.on("show", show);
  setInterval(show, 500);
}
