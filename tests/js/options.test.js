// Every set of options that the server knows: its limits, and how it is spelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createOptions } from "../../static/js/lib/options.js";
import { opening } from "../../static/js/model/layout.js";
import { predict } from "../../static/js/model/predict.js";
import { cases } from "./cases.js";

const options = createOptions(cases.registry);
const dealt = ({ opening: { deal, rules } }) => opening(deal, rules);

test("the stock is turned over as often as the rules allow", () => {
  for (const each of cases.options) {
    let [layout, redeals] = [dealt(each), 0];
    while (layout && redeals < each.enough) {
      const move = layout.piles.stock.length ? "draw" : "redeal";
      layout = predict(layout, move);
      if (layout && move === "redeal") redeals++;
    }
    assert.equal(redeals, each.redeals, each.query);
  }
});

test("as many moves are undone as the rules allow", () => {
  for (const each of cases.options) {
    let [layout, undos] = [dealt(each), 0];
    while (undos < each.enough && (layout = predict(predict(layout, "draw"), "undo"))) undos++;
    assert.equal(undos, each.undos, each.query);
  }
});

test("the page is told the time at which the rules end a game, and such a game cannot pause", () => {
  for (const each of cases.options) {
    assert.equal(Number(each.told.limitMs), each.timeUpMs, each.query);
    assert.equal(predict(dealt(each), "pause") === null, each.timeUpMs > 0, each.query);
  }
});

test("however options are spelled, their page, slot and daily are the server's", () => {
  for (const { told, query, slot, dailyQuery } of cases.options) {
    const { challenge, scoring, rules, draw } = told;
    const inFull = (passes) => new URLSearchParams({ challenge, scoring, rules, passes, draw });
    for (const fields of [
      new URLSearchParams(query),
      inFull(told.passes),
      inFull(told.chosenPasses),
    ]) {
      const chosen = options.read(fields);
      assert.equal(options.pageKey(new URL(`http://site/a?${fields}&new=1`)), `/a${query}`);
      assert.equal(options.slot("winnable", chosen), slot);
      assert.equal(options.query(options.forDaily(chosen)), dailyQuery);
    }
  }
});

test("a draw and a limit are a variant only if the registry has them", () => {
  const known = cases.options.map(({ told }) => [told.draw, told.passes]);
  for (const [draw] of known) {
    for (const [, passes] of known) {
      const isKnown = known.some((pair) => pair[0] === draw && pair[1] === passes);
      assert.equal(options.isVariant(draw, passes), isKnown);
    }
  }
});
