import assert from "node:assert/strict";
import { test } from "node:test";
import { cardName } from "../../static/js/model/cards.js";
import { agree, withMemory } from "../../static/js/model/layout.js";
import { predict } from "../../static/js/model/predict.js";
import { bestSpot, targetsOf } from "../../static/js/model/spots.js";
import { cases, layoutOf } from "./cases.js";

test("every card has the spots that the rules give it", () => {
  const kinds = new Set();
  for (const step of cases.games.flat()) {
    const layout = layoutOf(step);
    for (const [card, expected] of Object.entries(step.spots)) {
      const best = [false, true].map((double) => bestSpot(layout, card, double) ?? null);
      assert.deepEqual([targetsOf(layout, card).sort(), ...best], expected);
      kinds.add(`${expected}`);
    }
  }
  assert.ok(kinds.size > 40);
});

test("moves, undos and redos are predicted as the rules play them", () => {
  for (const [first, ...steps] of cases.games) {
    let layout = layoutOf(first);
    for (const step of steps) {
      const [predicted, answered] = [predict(layout, step.action), layoutOf(step)];
      assert.ok(!predicted.blind && agree(predicted, answered), step.action);
      for (const name of ["depth", "undos", "redeals"])
        assert.equal(predicted[name], answered[name]);
      layout = { ...withMemory(answered, predicted), redo: predicted.redo };
    }
  }
});

test("cards have the server's names", () => {
  assert.deepEqual(Object.keys(cases.names).map(cardName), Object.values(cases.names));
});
