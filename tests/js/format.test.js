import assert from "node:assert/strict";
import { test } from "node:test";
import { number } from "../../static/js/lib/words.js";

test("a number is spelled as the locale would, with a true minus sign", () => {
  for (const amount of [0, 7, 999, 1000, 12345.67, 999.96, 1234567, -1, -1000.04, 0.5, 2.25]) {
    const spelled = amount.toLocaleString("en-GB", { maximumFractionDigits: 1 });
    assert.equal(number(amount), spelled.replace("-", "−"));
  }
  assert.equal(number(-0.01), "0");
});
