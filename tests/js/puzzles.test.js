import assert from "node:assert/strict";
import { test } from "node:test";
import { standing } from "../../static/js/records/puzzle-rating.js";

const tried = (theme, right, level = 1000) => ({ theme, right, level, cards: "" });

test("a rating settles where half of the puzzles are solved", () => {
  const notes = Array.from({ length: 200 }, (_, at) => tried("twins", at % 2 === 0, 1400));
  assert.ok(Math.abs(standing(notes).rating - 1400) < 25);
  assert.equal(standing([{ ...notes[0], cards: "1: KS" }]).rating, 1000);
  assert.equal(standing([tried("twins", false, 600)]).rating, 1000);
});

test("a theme is weak once it has been missed more than the rating expects", () => {
  const round = [tried("kings", false), tried("twins", true)];
  assert.deepEqual(standing([...round, ...round]).weakest, []);
  assert.deepEqual(standing([...round, ...round, ...round]).weakest, ["kings"]);
});
