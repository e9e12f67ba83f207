// The page that stands in for one that needs a connection. It offers the games that do not.

import { localDay } from "../lib/dates.js";
import { byId, html } from "../lib/dom.js";
import { isKept } from "../lib/kept-pages.js";
import { optionsToldBy } from "../lib/options.js";
import { message } from "../lib/words.js";
import { gamesUnderWay } from "../records/games-under-way.js";
import { spareDeals } from "../records/spare-deals.js";

const GAMES_OFFERED = 4;
const { today, winnable = "" } = byId("kept-pages").dataset;
const options = optionsToldBy(byId("kept-pages"));
const underWay = gamesUnderWay();
const offers = [
  { name: message("Today’s deal"), url: today + localDay() },
  ...underWay
    .slice(0, GAMES_OFFERED)
    // Translators: `game` is the name of a game under way.
    .map(({ name, url = "" }) => ({ name: message("Continue: %(game)s", { game: name }), url })),
];
if (spareDeals(options.slot("winnable", options.defaults)).length)
  offers.push({ name: message("A winnable deal"), url: winnable });

for (const [i, { name, url }] of offers.entries()) {
  const link = html("a", { class: i ? "button" : "button primary", href: url }, name);
  if (await isKept(url)) byId("kept-pages").append(link);
}
