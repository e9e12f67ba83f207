import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { mergeRecords, putRecord, recordOf, reopenRecord } from "../../static/js/records/store.js";
import { cases } from "./cases.js";

const [sound] = cases.records.find(([, isAccepted]) => isAccepted);
const play = (revision, result) => putRecord({ ...sound, revision, result });
const result = () => recordOf(sound.id).result;

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
});

test("a game that is taken back can end again, and no earlier copy of its end returns", () => {
  const copies = [];
  for (const ending of ["abandoned", "lost", "lost"]) {
    play(9, ending);
    assert.equal(result(), ending);
    copies.push(recordOf(sound.id));
    reopenRecord(sound.id);
    mergeRecords(copies);
    assert.equal(result(), "playing");
  }
  play(8, "won");
  play(7, "playing");
  mergeRecords(copies);
  assert.equal(result(), "won");
});

test("neither a win nor an unknown game is reopened", () => {
  reopenRecord(sound.id);
  assert.equal(recordOf(sound.id), null);
  play(9, "won");
  reopenRecord(sound.id);
  assert.equal(result(), "won");
});
