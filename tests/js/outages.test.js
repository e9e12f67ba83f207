import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createRetries } from "../../static/js/model/retries.js";
import { addSpareDeals, spareDeals, takeSpareDeal } from "../../static/js/records/spare-deals.js";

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
  assert.equal(takeSpareDeal("points", null).layout.deal, "A");
  addSpareDeals("points", ["A", "B", "C"].map(spare));
  assert.deepEqual([dealsIn("points"), dealsIn("vegas")], [["B", "C"], ["B"]]);
});

test("the frozen list of played spare deals still holds them back", () => {
  const sample = new URL("../samples/played-spares-1.json", import.meta.url);
  storageWith(JSON.parse(readFileSync(sample, "utf8")));
  addSpareDeals("points", ["AC2C3C4C5C6C7C8C9CTC", "2CAC3C4C5C6C7C8C9CTC"].map(spare));
  assert.deepEqual(dealsIn("points"), ["2CAC3C4C5C6C7C8C9CTC"]);
});
