import assert from "node:assert/strict";
import { test } from "node:test";
import { habitsOf, skillOf } from "../../static/js/records/skill.js";
import { cases } from "./cases.js";

/** Without the last digits, which depend on the order of a sum. */
const rounded = (found) =>
  JSON.parse(
    JSON.stringify(found, (_, one) => (typeof one === "number" ? Math.round(one * 1e8) : one)),
  );

test("the skill, its range and its trend are Python's", () => {
  for (const { games, table, skill } of cases.skills) {
    assert.deepEqual(rounded(skillOf(games, table)), rounded(skill));
  }
  assert.equal(new Set(cases.skills.map(({ skill }) => skill.trend)).size, 4);
});

test("the habits, their order and their trends are Python's", () => {
  for (const { games, habits } of cases.skills) {
    assert.deepEqual(rounded(habitsOf(games)), rounded(habits));
  }
  const trends = cases.skills.flatMap(({ habits }) => habits.map(({ trend }) => trend));
  assert.equal(new Set(trends).size, 4);
});
