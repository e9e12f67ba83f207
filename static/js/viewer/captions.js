// The words under a table that is stepped through, in the elements of coach/transport.html.

import { byId, html, setTexts } from "../lib/dom.js";

/**
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} label
 * @property {string} standing
 * @property {[kind: string, lead: string, text: string][]} remarks
 * @property {string} table
 * @property {boolean} can_try
 * @property {[code: string, cards: string] | null} keep a mistake, as a puzzle
 */

/**
 * @param {Frame} frame
 * @returns {string} the same words, for a screen reader
 */
export function describeFrame({ label, standing, remarks, table }) {
  setTexts({ label, standing, "in-words": table, trouble: "" });
  byId("caption").replaceChildren(...remarks.map(remarkLine));
  const words = remarks.map(([, lead, text]) => (lead ? `${lead}: ${text}` : text));
  return [`${label}${standing && `, ${standing}`}.`, ...words].join(" ");
}

/** @param {Frame["remarks"][number]} remark */
function remarkLine([kind, lead, text]) {
  return html("p", {}, !!lead && html("b", { class: `lead ${kind}` }, lead), ` ${text}`);
}
