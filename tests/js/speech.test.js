// The scripts speak in the server's own messages, so one translation serves both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "./cases.js";

// A language in which each of the server's messages has one form: its own key in brackets.
// lib/words.js reads it on import.
const messages = Object.fromEntries(cases.serverKeys.map((key) => [key, [`[${key}]`]]));
globalThis.document = {
  documentElement: { lang: "en" },
  getElementById: () => ({ textContent: JSON.stringify({ messages, counts: [] }) }),
};
const { cardName } = await import("../../static/js/model/cards.js");
const { describe, wholeTable } = await import("../../static/js/model/speech.js");

test("cards are named by the server's messages", () => {
  assert.deepEqual(Object.keys(cases.names).map(cardName), Object.values(cases.names));
});

test("moves and tables are described by the server's messages, with the same places", () => {
  for (const [first, ...steps] of cases.games) {
    let before = first.layout;
    for (const { action, layout, saidKeys, wordsKeys } of steps) {
      assert.equal(describe(action, before, layout), saidKeys);
      assert.equal(wholeTable(layout), wordsKeys);
      before = layout;
    }
  }
});
