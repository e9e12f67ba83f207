// The cases of cases.py. test_model.py writes them, and names their file in CASES.

import { readFileSync } from "node:fs";
import { rulesFrom } from "../../static/js/model/rules.js";

export const cases = JSON.parse(readFileSync(process.env.CASES, "utf8"));

// A layout's rules are whatever the scripts make of what the server tells a page.
const layouts = [
  ...[...cases.games.flat(), ...cases.endgames, ...cases.finishes].map(({ layout }) => layout),
  ...cases.options.map(({ opening }) => opening),
];
for (const layout of layouts) layout.rules = rulesFrom(cases.options[layout.rules].told);
