// The export file: writing one, and reading one however it has been saved since.

import { message, plural } from "../lib/words.js";
import { Refusal } from "./store.js";

/** @import {GameRecord} from "./store.js" */

const FORMAT = "solitaire-statistics";
const VERSION = 1;
const MEGABYTE = 1024 * 1024;

/**
 * JSON with a game, a puzzle or a summary on each line.
 * @param {GameRecord[]} records
 * @param {import("./puzzle-notes.js").Note[]} puzzles
 * @param {import("./summaries.js").Summary[]} summaries
 */
export function exportText(records, puzzles = [], summaries = []) {
  const list = (/** @type {object[]} */ items) =>
    `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  const rest = Object.entries({ puzzles, summaries })
    .map(([name, items]) => (items.length ? `,"${name}":${list(items)}` : ""))
    .join("");
  return `{"format":"${FORMAT}","version":${VERSION},"records":${list(records)}${rest}}\n`;
}

/**
 * @param {File} file
 * @param {{bytes: number, records: number}} most
 * @returns {Promise<{ records: unknown[], puzzles: unknown, summaries: unknown }>} not yet checked
 * @throws {Refusal}
 */
export async function readExport(file, most) {
  if (file.size > most.bytes) {
    const size = most.bytes / MEGABYTE;
    throw new Refusal(
      message("The file is larger than the %(size)s MB that an import may be.", { size }),
    );
  }
  const {
    format,
    version,
    records,
    puzzles = [],
    summaries = [],
  } = parsed(await textOf(file)) ?? {};
  if (format !== FORMAT)
    throw new Refusal(message("The file is JSON, but not an export of these statistics."));
  if (version > VERSION)
    throw new Refusal(message("The file was made by a newer version of this site."));
  if (version !== VERSION) throw new Refusal(message("The file does not say which version it is."));
  if (!Array.isArray(records)) throw new Refusal(message("The file has no list of games."));
  if (records.length > most.records) {
    throw new Refusal(
      plural(
        "The file has %(count)s game, and an import takes %(most)s.",
        "The file has %(count)s games, and an import takes %(most)s.",
        records.length,
        { most: most.records },
      ),
    );
  }
  return { records, puzzles, summaries };
}

/**
 * As UTF-8, unless a byte order mark says UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.trim());
    reader.onerror = () => reject(new Refusal(message("The file could not be read.")));
    reader.readAsText(file, "utf-8");
  });
}

/** @param {string} text */
function parsed(text) {
  if (!text) throw new Refusal(message("The file is empty."));
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${FORMAT}"`))
      throw new Refusal(message("The file is an export, but is cut short or damaged."));
    throw new Refusal(
      message(
        "The file is not JSON, or its encoding is neither UTF-8 nor UTF-16 with a byte order mark. Choose one that was made by Export.",
      ),
    );
  }
}
