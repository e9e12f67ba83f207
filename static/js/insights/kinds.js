// Games are compared only with those of their own kind: one variant, played to win or for money.

import { dollars, dotted, percent } from "../lib/format.js";
import { message } from "../lib/words.js";
import { VARIANTS } from "../records/schema.js";
import { skillOf } from "../records/skill.js";

/** @import { Reviewed } from "../records/reviewed-games.js" */

/**
 * @typedef {object} Kind
 * @property {string} key like `draw-3-passes-3-vegas`
 * @property {string} name
 * @property {{ draw: number, passes: number | undefined, aim: "win" | "cards" }} rules
 * @property {boolean} isVegas
 * @property {Reviewed[]} games the oldest first
 * @property {Reviewed[]} counted
 */

// What all 52 cards pay, and what a deal costs.
export const [VEGAS_PRIZE, VEGAS_STAKE] = [260, 52];
// In thousandths. The cards that go home vary less than a win does.
export const NOTABLE_LUCK = { win: 250, cards: 100 };

/**
 * @param {Reviewed[]} reviewed
 * @returns {Kind[]} every kind, played or not
 */
export function kindsOf(reviewed) {
  return /** @type {const} */ (["win", "cards"]).flatMap((aim) =>
    VARIANTS.map(({ draw, passes, name }) => {
      const isVegas = aim === "cards";
      const games = reviewed.filter(
        ({ summary }) =>
          summary.draw === draw && summary.passes === (passes ?? 0) && summary.aim === aim,
      );
      return {
        key: `draw-${draw}${passes ? `-passes-${passes}` : ""}${isVegas ? "-vegas" : ""}`,
        name: dotted(isVegas && message("Vegas"), name),
        rules: { draw, passes, aim },
        isVegas,
        games,
        counted: games.filter(({ counts }) => counts),
      };
    }),
  );
}

/**
 * As records/skill.js takes them: in shares, not thousandths.
 * @param {Reviewed[]} games
 */
export const inShares = (games) =>
  games.map(({ summary: { adjusted, ease, tilt, mistakes } }) => ({
    adjusted: adjusted / 1000,
    ease: ease / 1000,
    tilt: tilt / 1000,
    mistakes: mistakes.map(({ cost, habit }) => ({ cost: cost / 1000, habit })),
  }));

/** @param {Kind} kind */
export const skillIn = (kind) => skillOf(inShares(kind.counted), kind.rules);

/** In dollars, of a Vegas game that brings this share of the cards home. @param {number} share */
export const takings = (share) => Math.round(VEGAS_PRIZE * share - VEGAS_STAKE);

/** @type {(kind: Kind, share: number) => string} a win rate, or what a game makes */
export const figure = ({ isVegas }, share) =>
  isVegas ? dollars(takings(share)) : percent(share, 1);

/**
 * An estimate may be cut off at 0 or 1, but nobody never wins, or always.
 * @type {(kind: Kind, share: number) => string}
 */
export const skillFigure = (kind, share) => figure(kind, Math.min(Math.max(share, 0.001), 0.999));
