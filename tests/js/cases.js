// The cases of cases.py. test_model.py writes them, and names their file in CASES.

import { readFileSync } from "node:fs";

export const cases = JSON.parse(readFileSync(process.env.CASES, "utf8"));
