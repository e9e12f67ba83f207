import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeadEnd } from "../../static/js/model/dead-end.js";
import { opening } from "../../static/js/model/layout.js";
import { cardToRaise, plainlyFinished } from "../../static/js/model/moves.js";
import { predict } from "../../static/js/model/predict.js";
import { describe, wholeTable } from "../../static/js/model/speech.js";
import { bestSpot, targetsOf } from "../../static/js/model/spots.js";
import { cases } from "./cases.js";

const asSaved = (layout) => JSON.parse(JSON.stringify(layout));

test("every card has the spots that the rules give it", () => {
  const kinds = new Set();
  for (const step of cases.games.flat()) {
    const { layout } = step;
    for (const [card, expected] of Object.entries(step.spots)) {
      const best = [false, true].map((double) => bestSpot(layout, card, double) ?? null);
      assert.deepEqual([targetsOf(layout, card).sort(), ...best], expected);
      kinds.add(`${expected}`);
    }
  }
  assert.ok(kinds.size > 40);
});

test("a deal is laid out as the rules lay it out", () => {
  for (const [{ layout }] of cases.games)
    assert.deepEqual(opening(layout.deal, layout.rules), layout);
});

test("moves, undos, redos and second taps are predicted and described as the server does", () => {
  const kinds = new Set();
  for (const [first, ...steps] of cases.games) {
    let before = first.layout;
    for (const { action, layout, said, words } of steps) {
      const after = predict(before, action);
      assert.deepEqual(asSaved(after), layout, action);
      assert.equal(describe(action, before, after), said);
      assert.equal(wholeTable(after), words);
      kinds.add(action.replace(/:..|..-./, ""));
      before = after;
    }
  }
  assert.deepEqual([...kinds].sort(), ["", "again", "draw", "redeal", "redo", "undo"]);
});

test("automatic play picks the card that the rules do", () => {
  const steps = cases.games.flat();
  assert.ok(steps.filter(({ safe }) => safe).length > 50);
  for (const { layout, safe } of steps) assert.equal(cardToRaise(layout) ?? null, safe);
});

test("dead ends are those of the rules", () => {
  const variantOf = ({ layout: { rules } }) => `${rules.draw} ${rules.passes}`;
  const outcomes = new Set(cases.endgames.map((game) => `${variantOf(game)} ${game.isDeadEnd}`));
  assert.equal(outcomes.size, 2 * new Set(cases.endgames.map(variantOf)).size);
  for (const game of cases.endgames) assert.equal(isDeadEnd(game.layout), game.isDeadEnd);
});

test("the plain finish wins where the rules' does, in as many moves", () => {
  assert.ok(cases.finishes.some(({ moves }) => moves === null));
  for (const { layout, moves } of cases.finishes)
    assert.equal(plainlyFinished(layout)?.moves ?? null, moves);
});
