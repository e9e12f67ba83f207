import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { faultIn, pack, unpack } from "../../static/js/records/fields.js";
import { isPerfect, starsOf } from "../../static/js/records/figures.js";
import { recordFrom } from "../../static/js/records/from-table.js";
import { cases } from "./cases.js";

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url)));

/** What the releases that wrote the first samples showed. */
function starsOnceShown({ kind, result, par, best = -Infinity, moves, assisted }) {
  if (kind === "practice" || result !== "won" || par === null) return 0;
  return assisted ? 1 : 1 + (moves < par) + (moves <= best + 2);
}

test("a win has a star for each goal that the rules find met, before the server has seen it", () => {
  for (const { about, data, played, goals, isPerfect: expected } of cases.stars) {
    const record = recordFrom(about, data, played, null);
    assert.deepEqual(record.goals, goals);
    assert.equal(starsOf(record), goals.length);
    assert.equal(isPerfect(record), expected);
  }
});

test("no frozen game has fewer stars than it was shown with", () => {
  const names = ["statistics-export-1", "statistics-export-2", "account-export-2"];
  const records = names.flatMap((name) => sample(`${name}.json`).records);
  assert.ok(records.some(starsOnceShown));
  for (const record of records) {
    assert.ok(starsOf(record) >= starsOnceShown(record));
    if (record.result === "won")
      assert.ok(starsOf({ ...record, goals: [] }) === starsOnceShown(record));
  }
});

test("a game stored with its count follows the goals alone", () => {
  const { records } = sample("statistics-export-3.json");
  assert.deepEqual(records.map(starsOnceShown), [1, 3]);
  assert.deepEqual(
    records.map((record) => faultIn(record, 1) || starsOf(unpack(record.id, pack(record)))),
    [0, 1],
  );
});

test("an old win keeps its stars when the server tells of it again", () => {
  const { stars, ...old } = sample("statistics-export-3.json").records[1];
  const data = { id: old.id, status: "won", moves: 101, ms: 1, par: 114, best: 100 };
  const again = (earlier) => recordFrom(old, { ...data, goals: "under-par " }, null, earlier);
  assert.equal(starsOf(again(old)), 3);
  assert.equal(starsOf(again({ ...old, result: "playing" })), stars);
});

test("an old assisted win gains no star for par", () => {
  const goals = ["no-undo", "quick", "under-par"];
  const old = { ...sample("statistics-export-3.json").records[1], stars: undefined };
  assert.equal(starsOf({ ...old, goals, assisted: true }), 2);
});
