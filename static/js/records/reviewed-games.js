// Finished games with their summaries: which of them count, and whose mistakes may be shown.

import { cardsIn } from "../model/cards.js";
import { endingsKept } from "./ended-games.js";
import { everybodysGames } from "./saved-games.js";
import { isOfAWin, summaryOf } from "./summaries.js";

/** @import { Mistake } from "./schema.js" */
/** @import { GameRecord } from "./store.js" */
/** @import { Summary } from "./summaries.js" */

/**
 * @typedef {object} Reviewed
 * @property {GameRecord} record
 * @property {Summary} summary
 * @property {boolean} counts it was played unaided, and with cards that were new to the player
 *
 * @typedef {Reviewed & { mistake: Mistake & { position: string } }} Example
 */

// Where a deal has the face-up cards of its first columns.
const OPENING = [0, 7, 13];
const GAMES_FOR_EXAMPLES = 100;

/**
 * @param {GameRecord[]} records the oldest first
 * @returns {Reviewed[]}
 */
export function reviewedGames(records) {
  const dailies = new Set();
  return records.flatMap((record) => {
    if (record.result === "playing" || record.kind === "practice") return [];
    const daily = record.day && `${record.day} ${record.draw}`;
    const isRepeated = dailies.has(daily);
    if (daily) dailies.add(daily);
    const summary = summaryOf(record.id);
    // A tab that slept through the game's end may have won it since.
    if (!summary || isOfAWin(summary) !== (record.result === "won")) return [];
    return { record, summary, counts: !record.assisted && !summary.restarted && !isRepeated };
  });
}

/**
 * The latest games' mistakes of one habit, the latest first. A better move would be a hint while
 * the same cards are being played again, so those are held back.
 * @param {Reviewed[]} games
 * @param {string} habit
 * @param {GameRecord[]} records
 */
export function examplesOf(games, habit, records) {
  const inPlay = cardsInPlay(records);
  const all = games
    .slice(-GAMES_FOR_EXAMPLES)
    .reverse()
    .flatMap((game) =>
      game.summary.mistakes
        .filter((mistake) => mistake.habit === habit && mistake.position)
        .map((mistake) => /** @type {Example} */ ({ ...game, mistake })),
    );
  const examples = all.filter(
    ({ record, summary }) => !inPlay.has(summary.opening) && !inPlay.has(record.day ?? ""),
  );
  return { examples, areHeldBack: examples.length < all.length };
}

/**
 * The date of each daily that can go on, here or elsewhere, and the opening of each such deal.
 * @param {GameRecord[]} records
 */
export function cardsInPlay(records) {
  const saved = [...everybodysGames(), ...endingsKept().map((ended) => ended.saved)];
  // Practice is assisted anyway.
  const open = saved.filter(({ record, over }) => record && record.kind !== "practice" && !over);
  const deals = open.flatMap(({ layout }) => (layout?.deal ? [cardsIn(layout.deal)] : []));
  const playing = [
    ...records.filter(({ result, kind }) => result === "playing" && kind !== "practice"),
    ...open.map(({ record }) => record),
  ];
  return new Set([
    ...deals.map((cards) => OPENING.map((place) => cards[place]).join("")),
    ...playing.flatMap((record) => record?.day ?? []),
  ]);
}
