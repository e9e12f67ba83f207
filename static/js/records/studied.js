// The cards whose review or solution this browser has seen, so that a second try is assisted.
// Each is a daily's date, a link's cards, or the id of a game on any other deal.

import { read, write } from "../lib/storage.js";

const REMEMBERED = 400;

const studied = () => [read("studied") ?? []].flat();

/** @param {string} key */
export const wasStudied = (key) => studied().includes(key);

/** @param {string[]} keys */
export function noteStudied(keys) {
  write("studied", [...new Set([...studied(), ...keys])].slice(-REMEMBERED));
}
