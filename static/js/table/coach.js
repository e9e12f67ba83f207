// The coach at the table.

import { bindBox } from "./coach-box.js";
import { bindLeaving } from "./coach-leaving.js";
import { bindMarks } from "./coach-marks.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindCoach(page) {
  bindBox(page);
  bindMarks(page);
  bindLeaving(page);
}
