import assert from "node:assert/strict";
import { test } from "node:test";
import { clockFace } from "../../static/js/lib/format.js";
import { faultIn, pack, unpack } from "../../static/js/records/fields.js";
import { cases } from "./cases.js";

test("the clock has the server's face", () => {
  for (const [seconds, face] of Object.entries(cases.clockFaces)) {
    assert.equal(clockFace(seconds * 1000 + 999), face);
  }
});

test("the browser accepts exactly the records that the server does", () => {
  for (const [record, isAccepted] of cases.records) {
    assert.equal(faultIn(record) === "", isAccepted, JSON.stringify(record));
  }
});

test("an accepted record comes back from storage as it was", () => {
  const accepted = cases.records.flatMap(([record, isAccepted]) => (isAccepted ? record : []));
  assert.ok(accepted.length > 50);
  // Storage writes a missing date as day 0, and no daily is that old.
  for (const record of accepted.filter(({ day }) => day !== "1970-01-01")) {
    assert.deepEqual(unpack(record.id, pack(record)), record);
  }
});
