// Fills messages as a page in the given language does. Reads a catalogue and the cases as JSON.

import { readFileSync } from "node:fs";

const [catalogue, cases] = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = {
  documentElement: { lang: process.argv[2] },
  getElementById: () => ({ textContent: JSON.stringify(catalogue) }),
};
const { inContext, message, plural } = await import("../../../static/js/lib/words.js");
const { cardName } = await import("../../../static/js/model/cards.js");

const said = cases.map(([context, one, many, given]) => {
  const named = (value) => (/^\w[CDHS]$/.test(value) ? cardName(value) : value);
  const places = Object.fromEntries(Object.entries(given).map(([name, v]) => [name, named(v)]));
  if (many) return plural(one, many, places.count, places);
  return context ? inContext(context, one, places) : message(one, places);
});
console.log(JSON.stringify(said));
