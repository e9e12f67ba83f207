// The export file: writing one, and reading one however it has been saved since.

import { Refusal } from "./store.js";
import { number } from "../lib/format.js";

/** @import {GameRecord} from "./store.js" */

const FORMAT = "solitaire-statistics";
const VERSION = 1;
const MEGABYTE = 1024 * 1024;

/**
 * JSON with a game or a puzzle on each line.
 * @param {GameRecord[]} records
 * @param {import("./puzzle-notes.js").Note[]} puzzles
 */
export function exportText(records, puzzles = []) {
  const list = (/** @type {object[]} */ items) =>
    `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  const rest = puzzles.length ? `,"puzzles":${list(puzzles)}` : "";
  return `{"format":"${FORMAT}","version":${VERSION},"records":${list(records)}${rest}}\n`;
}

/**
 * @param {File} file
 * @param {{bytes: number, records: number}} most
 * @returns {Promise<{ records: unknown[], puzzles: unknown }>} not yet checked
 * @throws {Refusal}
 */
export async function readExport(file, most) {
  if (file.size > most.bytes) {
    throw new Refusal(
      `The file is larger than the ${number(most.bytes / MEGABYTE)} MB that an import may be.`,
    );
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("The file could not be read.");
  });
  const { format, version, records, puzzles = [] } = parsed(decoded(new Uint8Array(bytes))) ?? {};
  if (format !== FORMAT)
    throw new Refusal("The file is JSON, but not an export of these statistics.");
  if (version > VERSION) throw new Refusal("The file was made by a newer version of this site.");
  if (version !== VERSION) throw new Refusal("The file does not say which version it is.");
  if (!Array.isArray(records)) throw new Refusal("The file has no list of games.");
  if (records.length > most.records) {
    throw new Refusal(
      `The file has ${number(records.length)} games, and an import takes ${number(most.records)}.`,
    );
  }
  return { records, puzzles };
}

/**
 * JSON begins with an ASCII character, so a zero byte beside it shows UTF-16 that has no mark.
 * @param {Uint8Array} bytes
 */
function decoded(bytes) {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes).trim();
}

/** @param {string} text */
function parsed(text) {
  if (!text) throw new Refusal("The file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${FORMAT}"`))
      throw new Refusal("The file is an export, but is cut short or damaged.");
    throw new Refusal("The file is not JSON. Choose one that was made by Export.");
  }
}
