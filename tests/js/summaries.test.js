import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { KEYS } from "../../static/js/lib/storage-keys.js";
import { write } from "../../static/js/lib/storage.js";
import { drillOf, noteDrill } from "../../static/js/records/drill.js";
import { dueGames } from "../../static/js/records/due-summaries.js";
import { importRecords, resetOutsideAccounts } from "../../static/js/records/reset.js";
import { examplesOf, reviewedGames } from "../../static/js/records/reviewed-games.js";
import { layoutOf, positionText } from "../../static/js/records/short-position.js";
import { allRecords, putRecord } from "../../static/js/records/store.js";
import {
  checkedSummaries,
  putSummaries,
  summariesOf,
  withRoomKept,
} from "../../static/js/records/summaries.js";
import { cases } from "./cases.js";

const SAMPLE = JSON.parse(readFileSync(new URL("../samples/summaries-1.json", import.meta.url)));
const [RECORD, SUMMARY] = [SAMPLE.export.records[0], SAMPLE.export.summaries[0]];
const DAY_MS = 86_400_000;

/** Storage that holds so many characters. */
function useStorage(quota = Infinity, items = {}) {
  let used = 0;
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      const added = key in this ? text.length - this[key].length : key.length + text.length;
      if (used + added > quota) throw new DOMException("Full", "QuotaExceededError");
      [this[key], used] = [text, used + added];
    },
    removeItem(key) {
      if (key in this) used -= key.length + this[key].length;
      delete this[key];
    },
    used: () => used,
  };
  globalThis.localStorage = Object.assign(Object.create(methods), items);
}

const idOf = (number) => number.toString(16).padStart(16, "0");
const record = (number, fields) => ({ ...RECORD, id: idOf(number), updatedAt: number, ...fields });
const summary = (number, fields) => ({ ...SUMMARY, id: idOf(number), ...fields });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const importGames = (numbers, summaries) =>
  withRoomKept(summaries, () => importRecords(numbers.map((number) => record(number))));
const held = () => summariesOf(allRecords());
const isWhole = ({ mistakes }) => mistakes.every(({ position }) => position);

test("the frozen summaries open, and so does a game that waits for one", () => {
  useStorage(Infinity, SAMPLE.storage);
  assert.deepEqual(held(), checkedSummaries(SAMPLE.export.summaries));
  assert.deepEqual(
    dueGames().map(({ sealed }) => sealed.slice(0, 2)),
    ["1."],
  );
});

test("a position reads as the server wrote it", () => {
  assert.ok(cases.shortPositions.some(({ short }) => short.includes("-")));
  for (const { short, variant, text, hidden } of cases.shortPositions) {
    assert.equal(positionText(short, variant), text);
    const layout = layoutOf(short, variant);
    assert.deepEqual(Object.values(layout.hidden), hidden);
    assert.equal(Object.values(layout.piles).flat().length, 52);
  }
});

test("a summary that is impossible is refused by its field", () => {
  const mistakes = [{ ...SUMMARY.mistakes[0], better: "<b>" }];
  assert.throws(() => checkedSummaries([SUMMARY, summary(1, { mistakes })]), /summary 2, “better”/);
  assert.throws(() => checkedSummaries([summary(1, { mistakes: null })]), /“mistakes”/);
  assert.throws(() => checkedSummaries([null]), /“id”/);
});

test("10,000 games with the most mistakes fit, and the latest stay whole", () => {
  useStorage(5_000_000);
  const mistakes = Array(20).fill(SUMMARY.mistakes[0]);
  const numbers = upTo(10_000);
  const { leftOut } = importGames(
    numbers,
    numbers.map((number) => summary(number, { mistakes })),
  );
  const kept = held();
  assert.equal(allRecords().length, 10_000);
  assert.ok(localStorage.used() < 4_500_000);
  assert.equal(leftOut, 10_000 - kept.filter(isWhole).length);
  assert.ok(kept.length > 5000 && kept.slice(-100).every(isWhole));
  assert.deepEqual(
    kept.map(({ id }) => id),
    numbers.slice(-kept.length).map(idOf),
  );
});

test("in a small store the oldest summaries make way for a new one, and any for a game", () => {
  useStorage(40_000);
  for (const number of upTo(200)) {
    putRecord(record(number));
    putSummaries([summary(number)]);
    assert.deepEqual(held().at(-1), summary(number));
  }
  assert.ok(write(KEYS.game("big"), "x".repeat(20_000)));
  assert.equal(allRecords().length, 200);
});

test("an import that does not fit leaves the summaries as they were", () => {
  useStorage(20_000);
  importGames(
    upTo(10),
    upTo(10).map((number) => summary(number)),
  );
  const before = { ...localStorage };
  assert.throws(() => importGames(upTo(500), []), /full/);
  assert.deepEqual({ ...localStorage }, before);
});

test("a reset leaves no summary behind, and an import brings them back", () => {
  useStorage();
  const summaries = upTo(120).map((number) => summary(number));
  importGames(upTo(120), summaries);
  write(KEYS.summaryDue(idOf(120)), { sealed: "1.a" });
  resetOutsideAccounts(allRecords());
  assert.deepEqual(
    Object.keys(localStorage).filter((key) => key.includes("summary")),
    [],
  );
  importGames(upTo(120), summaries);
  assert.deepEqual(held(), summaries);
});

test("help and second tries do not count, and a daily that is played again shows no example", () => {
  useStorage();
  const daily = { kind: "daily", day: "2026-03-01" };
  importRecords([record(1, daily), record(2, daily), record(3, { assisted: true }), record(4)]);
  putSummaries([summary(1), summary(2), summary(3), summary(4, { restarted: true })]);
  const games = reviewedGames(allRecords());
  assert.deepEqual(
    games.map(({ counts }) => counts),
    [true, false, false, false],
  );
  const shown = () =>
    examplesOf([games[0]], SUMMARY.mistakes[0].habit, allRecords()).examples.length;
  assert.ok(shown() > 0);
  putRecord(record(6, { ...daily, kind: "practice", result: "playing" }));
  assert.ok(shown() > 0);
  putRecord(record(5, { ...daily, draw: 3, result: "playing" }));
  assert.equal(shown(), 0);
});

test("a drill brings three new positions a day, and each again after 1, 3 and 7 days", () => {
  useStorage();
  const shorts = [...new Set(cases.shortPositions.map(({ short }) => short))].slice(0, 4);
  const mistakes = shorts.map((position) => ({ ...SUMMARY.mistakes[0], habit: "kings", position }));
  importGames([1], [summary(1, { mistakes })]);
  const at = (day) => new Date(2026, 0, 10, 12).getTime() + day * DAY_MS;
  const due = (day) =>
    drillOf(
      "guest",
      { habit: "kings", draw: 1 },
      reviewedGames(allRecords()),
      allRecords(),
      at(day),
    ).today;
  const texts = shorts.map((short) => positionText(short, SUMMARY));
  const answer = (index, day, right) =>
    noteDrill(
      "guest",
      { code: `k00000000000${index}`, theme: "kings", cards: texts[index] },
      at(day),
      right,
    );
  const days = upTo(20).flatMap((day) => {
    const today = due(day).map((cards) => texts.indexOf(cards));
    for (const index of today) {
      answer(index, day, index > 0 || day > 1);
      answer(index, day, true);
    }
    assert.deepEqual(due(day), []);
    return today.length ? `${day}: ${today.sort()}` : [];
  });
  assert.deepEqual(days, ["1: 0,1,2", "2: 0,3", "4: 1,2", "5: 0,3", "11: 1,2", "12: 0,3"]);
});
