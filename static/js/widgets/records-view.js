// Keeps a page that is drawn from the records up to date.

import { byId } from "../lib/dom.js";
import { onTrouble } from "../lib/storage.js";
import { allRecords, onAnyChange } from "../records/store.js";

/** @import {GameRecord} from "../records/store.js" */

/**
 * Draw now, and again when records may have changed: here, in another tab, or while away.
 * @param {(records: GameRecord[]) => void} draw
 * @returns {() => void} has it drawn again soon
 */
export function drawFromRecords(draw) {
  let timer = 0;
  const drawSoon = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      draw(allRecords());
    }, 100);
  };
  onTrouble((text) => Object.assign(byId("trouble"), { textContent: text, hidden: false }));
  onAnyChange(drawSoon);
  document.addEventListener("visibilitychange", () => document.hidden || drawSoon());
  draw(allRecords());
  return drawSoon;
}
