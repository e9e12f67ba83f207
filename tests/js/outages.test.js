import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createRetries } from "../../static/js/model/retries.js";
import {
  addSpareDeals,
  lacksSpareDeals,
  spareDeals,
  takeSpareDeal,
} from "../../static/js/records/spare-deals.js";

function storageWith(items) {
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => (localStorage[key] = value),
    removeItem: (key) => delete localStorage[key],
  };
  globalThis.localStorage = Object.assign(Object.create(methods), items);
}

const spare = (deal) => ({ layout: { deal }, data: {} });
const dealsIn = (slot) => spareDeals(slot).map(({ layout }) => layout.deal);

test("failures of the network and of the site are counted apart", () => {
  const waits = [];
  const retries = createRetries({ wait: (ms) => waits.push(ms), isOnline: () => true }, () => {});
  for (const status of [0, 0, 0, 0, 0, 0, 500, 500, 0]) retries.noteFailure(status);
  assert.deepEqual(waits, [300, 600, 1000, 2000, 3000, 3000, 300, 1000, 3000]);
});

test("a site that answers is not down, whatever the browser thinks of its network", () => {
  const retries = createRetries({ wait() {}, isOnline: () => false }, () => {});
  assert.equal(retries.outage(), "network");
  retries.noteAnswer();
  assert.equal(retries.outage(), null);
});

test("a spare deal is dealt once, whatever a refill offers and whichever options hold it", () => {
  storageWith({});
  for (const slot of ["points", "vegas"]) addSpareDeals(slot, ["A", "B"].map(spare));
  assert.equal(takeSpareDeal("points", "any").layout.deal, "A");
  addSpareDeals("points", ["A", "B", "C"].map(spare));
  assert.deepEqual([dealsIn("points"), dealsIn("vegas")], [["B", "C"], ["B"]]);
});

const graded = (deal, grade) => ({ ...spare(deal), data: { grade } });

test("the spare deal that is nearest to the wanted grade is dealt", () => {
  storageWith({});
  addSpareDeals("points", [graded("H", "Hard"), graded("M", "medium"), graded("E", "Easy")]);
  const dealt = [1, 2, 3].map(() => takeSpareDeal("points", "easy").layout.deal);
  assert.deepEqual(dealt, ["E", "M", "H"]);
});

test("spare deals are fetched anew, and go first, once another grade is wanted", () => {
  storageWith({});
  addSpareDeals("points", [..."ABCDEFGHIJ"].map(spare), "easy");
  assert.equal(lacksSpareDeals("points", "easy"), false);
  assert.equal(lacksSpareDeals("points", "any"), true);
  addSpareDeals("points", [spare("Z")], "any");
  assert.deepEqual(dealsIn("points"), [..."ZABCDEFGHI"]);
  assert.equal(lacksSpareDeals("points", "any"), false);
});

test("the frozen list of played spare deals still holds them back", () => {
  const sample = new URL("../samples/played-spares-1.json", import.meta.url);
  storageWith(JSON.parse(readFileSync(sample, "utf8")));
  addSpareDeals("points", ["AC2C3C4C5C6C7C8C9CTC", "2CAC3C4C5C6C7C8C9CTC"].map(spare));
  assert.deepEqual(dealsIn("points"), ["2CAC3C4C5C6C7C8C9CTC"]);
});
