import assert from "node:assert/strict";
import { test } from "node:test";
import { clockFace } from "../../static/js/lib/format.js";
import { asNote, faultIn, pack, unpack } from "../../static/js/records/fields.js";
import { readFileSync } from "node:fs";
import { challengeCode, readChallenge } from "../../static/js/model/challenge.js";
import { dailyStreak, newBests, summarise } from "../../static/js/records/figures.js";
import { recordFrom } from "../../static/js/records/from-table.js";
import { optionsName } from "../../static/js/records/names.js";
import { keepMistake, noteTry } from "../../static/js/records/puzzle-notes.js";
import { withTimeUp } from "../../static/js/records/store.js";
import { cases } from "./cases.js";

test("the clock has the server's face", () => {
  for (const [seconds, face] of Object.entries(cases.clockFaces)) {
    assert.equal(clockFace(seconds * 1000 + 999), face);
  }
});

test("the browser accepts exactly the records that the server does", () => {
  for (const [record, isAccepted] of cases.records) {
    assert.equal(faultIn(record, 1) === "", isAccepted, JSON.stringify(record));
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

test("the browser accepts exactly the notes that the server does", () => {
  assert.ok(cases.notes.some(([, isAccepted]) => isAccepted));
  for (const [note, isAccepted] of cases.notes) {
    assert.deepEqual(asNote(note), isAccepted ? note : null);
  }
});

/** The record of a game on a table whose page has these `data-` attributes. */
function recordAt(attributes, data = {}) {
  const dataset = Object.entries(attributes).map(([name, value]) => [
    name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    value,
  ]);
  const game = { id: "0123456789abcdef", revision: "9", status: "won", moves: "99", ms: "1000" };
  return recordFrom({ ...Object.fromEntries(dataset), kind: "random" }, { ...game, ...data }, null);
}

test("a table makes a record of the listed fields and no other, which sync would drop", () => {
  const record = recordAt(cases.recordedOptions[0].attributes);
  assert.deepEqual(Object.keys(record).sort(), cases.recordFields.toSorted());
});

test("a puzzle makes a note of the listed fields and no other", (t) => {
  const stored = [];
  const setItem = (_, text) => stored.push(Object.keys(JSON.parse(text)).sort());
  globalThis.localStorage = { getItem: () => null, setItem };
  t.after(() => delete globalThis.localStorage);
  noteTry("guest", { code: "185198dd94be2", theme: "twins", level: 1170 }, 1, true);
  keepMistake("guest", "k784b198740da", "1: KS", 1);
  const wanted = [...cases.noteFields, "isSent"].sort();
  assert.deepEqual(stored, [wanted, wanted]);
});

test("with any options a record holds only a chosen limit, and has its variant's name", () => {
  for (const { attributes, passes, name } of cases.recordedOptions) {
    const made = recordAt(attributes);
    const record = unpack(made.id, pack(made));
    assert.equal(record.passes, passes ?? undefined);
    assert.equal(optionsName(record).split(" · ")[0], name);
  }
});

test("a game that was left is lost exactly when the server's limit has passed", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  for (const { attributes, limitMs } of cases.recordedOptions) {
    const record = { ...recordAt(attributes, { status: "playing" }), begunAt: 0 };
    const resultAt = (ms) => (t.mock.timers.setTime(ms), withTimeUp(record).result);
    assert.equal(resultAt(limitMs ?? 0), "playing");
    assert.equal(resultAt((limitMs ?? 10 ** 12) + 1), limitMs ? "lost" : "playing");
  }
});

test("each variant has bests of its own", () => {
  const plain = cases.recordedOptions.filter(({ attributes }) => attributes.challenge === "none");
  const wins = plain.map(({ attributes }) => recordAt(attributes));
  const { groups } = summarise(wins, "2026-03-01");
  assert.equal(new Set(groups.map(({ sample }) => optionsName(sample))).size, plain.length);
  for (const won of wins) {
    const others = wins.filter((other) => other !== won);
    assert.deepEqual(newBests({ ...won, moves: 98 }, others), []);
    assert.deepEqual(newBests({ ...won, moves: 98 }, wins), ["moves"]);
  }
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
