import assert from "node:assert/strict";
import { test } from "node:test";
import { clockFace } from "../../static/js/lib/format.js";
import { faultIn, pack, unpack } from "../../static/js/records/fields.js";
import { readFileSync } from "node:fs";
import { challengeCode, readChallenge } from "../../static/js/model/challenge.js";
import { dailyStreak, starsOf } from "../../static/js/records/figures.js";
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

test("a record has the stars that the rules give", () => {
  for (const [record, stars] of cases.stars) assert.equal(starsOf(record), stars);
});

const win = (day, begunDay = day, zone = 0) => ({
  kind: "daily",
  result: "won",
  day,
  begunDay,
  zone,
});

test("a daily that was begun early counts for the streak, and one begun late does not", () => {
  const streakWith = (begunDay) =>
    dailyStreak([win("2026-03-01"), win("2026-03-02", begunDay)], "2026-03-02", 0);
  assert.deepEqual(
    ["2026-03-01", "2026-03-02", "2026-03-03"].map((day) => streakWith(day).present),
    [2, 2, 1],
  );
});

test("the date that a flight west over the date line skips does not break the streak", () => {
  const [losAngeles, sydney] = [-480, 660];
  const before = ["2026-03-01", "2026-03-02"].map((day) => win(day, day, losAngeles));
  const after = (zone) =>
    dailyStreak([...before, win("2026-03-04", "2026-03-04", zone)], "2026-03-04", zone);
  assert.deepEqual([after(sydney).present, after(losAngeles).present], [3, 1]);
  assert.deepEqual(
    [sydney, losAngeles].map((zone) => dailyStreak(before, "2026-03-04", zone).present),
    [2, 0],
  );
});

test("a challenge link opens as it was written, and a damaged one does not open", () => {
  const { code, challenge } = JSON.parse(
    readFileSync(new URL("../samples/challenge-link-1.json", import.meta.url)),
  );
  assert.deepEqual(readChallenge(`${code}.`), challenge);
  assert.equal(challengeCode(challenge), code);
  for (let length = 0; length < code.length; length++)
    assert.equal(readChallenge(code.slice(0, length)), null);
  assert.equal(readChallenge(`2${code.slice(1)}`), null);
  const instant = {
    moves: 52,
    seconds: 0,
    stars: 0,
    assisted: true,
    homeSeconds: Array(52).fill(0),
  };
  assert.deepEqual(readChallenge(challengeCode(instant)), instant);
});
