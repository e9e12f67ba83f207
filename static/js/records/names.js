// What a recorded game and its options are called.

import { dotted, shortDate } from "../lib/format.js";
import { inContext, message } from "../lib/words.js";
import { VARIANTS } from "./schema.js";

/** @import { GameRecord } from "./store.js" */

/** @param {GameRecord} record */
export function gameName({ kind, day }) {
  if (kind === "daily" && day) return message("Daily of %(date)s", { date: shortDate(day) });
  return {
    // Translators: a noun: the daily deal. Keep it short.
    daily: message("Daily"),
    random: message("Random deal"),
    winnable: message("Winnable deal"),
    link: message("Shared deal"),
    practice: message("Practice"),
  }[kind];
}

/**
 * All that keeps one game's bests apart from another's. A limit that the rule book sets goes by
 * the rule book's name.
 * @param {GameRecord} record
 */
export const optionsName = ({ draw, passes, rules, scoring }) =>
  dotted(
    VARIANTS.find((variant) => variant.draw === draw && variant.passes === passes)?.name,
    { standard: message("Standard"), classic: message("Classic") }[rules],
    { points: "", vegas: message("Vegas") }[scoring],
  );

/** @param {GameRecord} record */
export const challengeName = ({ challenge }) =>
  ({ none: "", speed: message("Speed run"), "no-undo": message("No undo") })[challenge];

/** @param {GameRecord} record */
export const resultName = ({ result, scoring, score }) =>
  ({
    playing: inContext("a game’s result", "Under way"),
    won: inContext("a game’s result", "Won"),
    lost:
      scoring === "vegas" && score > 0
        ? inContext("a game’s result", "In profit")
        : inContext("a game’s result", "Lost"),
    // Translators: the game was left unfinished for another.
    abandoned: inContext("a game’s result", "Left"),
  })[result];
