// Written from solitaire_site/players/fields.py and game/. Do not edit. Change those, and run
// `python -m solitaire_site.players.script_schema`.

import { message } from "../lib/words.js";

/**
 * @typedef {object} StoredRecord
 * @property {string} id
 * @property {number} revision
 * @property {"daily" | "random" | "winnable" | "link" | "practice"} kind
 * @property {string | null} day
 * @property {1 | 3} draw
 * @property {"standard" | "classic"} rules
 * @property {"points" | "vegas"} scoring
 * @property {"none" | "speed" | "no-undo"} challenge
 * @property {"playing" | "abandoned" | "lost" | "won"} result
 * @property {number} moves
 * @property {number} ms
 * @property {number} score
 * @property {number | null} par
 * @property {string[]} goals
 * @property {false | true} assisted
 * @property {string} begunDay
 * @property {number} begunAt
 * @property {number} updatedAt
 * @property {number} [best]
 * @property {number} [zone]
 * @property {number} [passes]
 * @property {number} [stars]
 */

/**
 * @typedef {object} Note
 * @property {string} code
 * @property {string} theme
 * @property {number} level
 * @property {number} at
 * @property {false | true} right
 * @property {string} cards
 * @property {number} due
 */

/**
 * @typedef {object} SummaryFigures
 * @property {string} id
 * @property {1 | 3} draw
 * @property {number} passes
 * @property {"win" | "cards"} aim
 * @property {false | true} restarted
 * @property {string} opening
 * @property {number} accuracy
 * @property {number} luck
 * @property {number} adjusted
 * @property {number} ease
 * @property {number} tilt
 */

/**
 * @typedef {object} Mistake
 * @property {number} move
 * @property {number} cost
 * @property {string} habit
 * @property {string} [position]
 * @property {string} [played]
 * @property {string} [better]
 */

// prettier-ignore
export const RECORD_FIELDS = [
  {"name": "id", "type": "Text", "pattern": "[0-9a-f]{16}"},
  {"name": "revision", "type": "Whole", "least": 0, "most": 2147483647},
  {"name": "kind", "type": "OneOf", "choices": ["daily", "random", "winnable", "link", "practice"]},
  {"name": "day", "type": "Day", "nullable": true},
  {"name": "draw", "type": "OneOf", "choices": [1, 3]},
  {"name": "rules", "type": "OneOf", "choices": ["standard", "classic"]},
  {"name": "scoring", "type": "OneOf", "choices": ["points", "vegas"]},
  {"name": "challenge", "type": "OneOf", "choices": ["none", "speed", "no-undo"]},
  {"name": "result", "type": "OneOf", "choices": ["playing", "abandoned", "lost", "won"]},
  {"name": "moves", "type": "Whole", "least": 0, "most": 1000000},
  {"name": "ms", "type": "Whole", "least": 0, "most": 253402300799999},
  {"name": "score", "type": "Whole", "least": -1000000, "most": 1000000},
  {"name": "par", "type": "Whole", "nullable": true, "least": 1, "most": 1000000},
  {"name": "goals", "type": "SomeOf", "choices": ["no-undo", "quick", "under-par"]},
  {"name": "assisted", "type": "OneOf", "choices": [false, true]},
  {"name": "begunDay", "type": "Day"},
  {"name": "begunAt", "type": "Whole", "least": 0, "most": 253402300799999},
  {"name": "updatedAt", "type": "Whole", "least": 0, "most": 253402300799999},
  {"name": "best", "type": "Whole", "optional": true, "least": 1, "most": 1000000},
  {"name": "zone", "type": "Whole", "optional": true, "least": -1440, "most": 1440},
  {"name": "passes", "type": "Whole", "optional": true, "least": 1, "most": 99},
  {"name": "stars", "type": "Whole", "optional": true, "least": 0, "most": 3},
];

// prettier-ignore
export const NOTE_FIELDS = [
  {"name": "code", "type": "Text", "pattern": "[0-9a-z]{13}"},
  {"name": "theme", "type": "Text", "pattern": "[a-z-]{0,16}"},
  {"name": "level", "type": "Whole", "least": 0, "most": 9999},
  {"name": "at", "type": "Whole", "least": 0, "most": 253402300799999},
  {"name": "right", "type": "OneOf", "choices": [false, true]},
  {"name": "cards", "type": "Text", "pattern": "[\\w \\n:?()-]{0,500}"},
  {"name": "due", "type": "Whole", "least": 0, "most": 253402300799999},
];

// prettier-ignore
export const SUMMARY_FIELDS = [
  {"name": "id", "type": "Text", "pattern": "[0-9a-f]{16}"},
  {"name": "draw", "type": "OneOf", "choices": [1, 3]},
  {"name": "passes", "type": "Whole", "least": 0, "most": 99},
  {"name": "aim", "type": "OneOf", "choices": ["win", "cards"]},
  {"name": "restarted", "type": "OneOf", "choices": [false, true]},
  {"name": "opening", "type": "Text", "pattern": "(?:[2-9ATJQK][CDHS]){3}"},
  {"name": "accuracy", "type": "Whole", "least": 0, "most": 100},
  {"name": "luck", "type": "Whole", "least": -99000, "most": 99000},
  {"name": "adjusted", "type": "Whole", "least": -99000, "most": 99000},
  {"name": "ease", "type": "Whole", "least": -99000, "most": 99000},
  {"name": "tilt", "type": "Whole", "least": -99000, "most": 99000},
];

// prettier-ignore
export const MISTAKE_FIELDS = [
  {"name": "move", "type": "Whole", "least": 0, "most": 1000000},
  {"name": "cost", "type": "Whole", "least": 0, "most": 1000},
  {"name": "habit", "type": "Text", "pattern": "[a-z-]{0,16}"},
  {"name": "position", "type": "Text", "optional": true, "pattern": "(?:[-1-9A-Za-z]{0,32}/){10}[0-9]{1,4}"},
  {"name": "played", "type": "Text", "optional": true, "pattern": "(?:(?:draw|[2-9ATJQK][CDHS]-[1-7F])(?: (?:draw|[2-9ATJQK][CDHS]-[1-7F])){0,5})?"},
  {"name": "better", "type": "Text", "optional": true, "pattern": "(?:(?:draw|[2-9ATJQK][CDHS]-[1-7F])(?: (?:draw|[2-9ATJQK][CDHS]-[1-7F])){0,5})?"},
];

// prettier-ignore
export const MISTAKES_IN_A_SUMMARY = 20;

// prettier-ignore
export const SUMMARIES_IN_A_SYNC = 50;

// prettier-ignore
export const RESULTS = ["playing", "abandoned", "lost", "won"];

// prettier-ignore
export const GOALS = ["no-undo", "quick", "under-par"];

// prettier-ignore
export const VARIANTS = [
  { draw: 1, passes: undefined, name: message("Draw 1") },
  { draw: 3, passes: undefined, name: message("Draw 3") },
  { draw: 3, passes: 3, name: message("Draw 3 in three passes") },
  { draw: 1, passes: 1, name: message("Draw 1 in one pass") },
  { draw: 1, passes: 3, name: message("Draw 1 in three passes") },
];

// prettier-ignore
export const CHOSEN_PASSES = [
  [1, "classic", 1],
  [1, "classic", 3],
  [1, "standard", 1],
  [1, "standard", 3],
  [3, "standard", 3],
];

// prettier-ignore
export const SPEED_RUN_MS = {"1": 300000, "3": 420000};

// prettier-ignore
export const LAST_REVISION = 2147483647;

// prettier-ignore
export const REVISIONS_IN_AN_ERA = 2000000;

// prettier-ignore
export const BLANK = {"kind": "practice", "day": null, "draw": 1, "rules": "standard", "scoring": "points", "challenge": "none", "result": "won", "moves": 0, "ms": 0, "score": 0, "par": null, "goals": [], "assisted": true, "begunDay": "1970-01-01", "begunAt": 0, "updatedAt": 0};

/** By draw, limit or 0, and aim. @type {Record<string, Record<string, number>>} */
// prettier-ignore
export const YARDSTICKS = {"1 0 win": {"coach": 0.765}, "3 0 win": {"coach": 0.586}, "3 3 win": {"coach": 0.198}, "1 1 win": {"coach": 0.054}, "1 3 win": {"coach": 0.65}, "1 0 cards": {"coach": 0.83}, "3 0 cards": {"coach": 0.65}, "3 3 cards": {"coach": 0.316}, "1 1 cards": {"coach": 0.21}, "1 3 cards": {"coach": 0.71}};
