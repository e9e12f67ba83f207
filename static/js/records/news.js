// What there is to say of a finished game, the best first.

import { dollars } from "../lib/format.js";
import { message, plural } from "../lib/words.js";
import {
  bankrollOf,
  dailyStreak,
  isFinished,
  isPerfect,
  isWin,
  newBests,
  winningStreak,
} from "./figures.js";
import { levelOf } from "./level.js";
import { rewardsAt } from "./rewards.js";

/** @import {GameRecord} from "./store.js" */
/** @typedef {{ moves: number, score?: number }} CoachsGame 0 moves if it lost; a score in Vegas */

const NEW_BESTS = {
  score: message("New best score"),
  ms: message("New best time"),
  moves: message("Fewest moves yet"),
};
/** @type {Record<string, (places: { name: string }) => string>} */
const REWARDS = {
  back: (places) => message("New card back: %(name)s", places),
  felt: (places) => message("New felt: %(name)s", places),
  celebration: (places) => message("New celebration: %(name)s", places),
};

/**
 * @param {GameRecord} ended
 * @param {GameRecord[]} earlier oldest first. A game takes no credit for later ones
 * @param {object} known
 * @param {CoachsGame} [known.coach] with the same cards
 * @param {boolean} [known.isCalm] the player hides the clock and the score
 * @returns {{ feats: string[], prizes: string[], money?: string | false, look?: string }} a feat can
 *   be a headline. Among the prizes, `money` is a mere figure, and `look` is the key of the first
 */
export function newsOf(ended, earlier, { coach, isCalm }) {
  const { moves, par, day, assisted } = ended;
  const records = [...earlier, ended].filter(isFinished);
  // Hints know the hidden cards, and the coach's own game does not.
  const rival = assisted ? undefined : coach;
  const isForMoney = ended.scoring === "vegas" && !isCalm && !ended.unscored;
  const money =
    isForMoney &&
    message("Bankroll %(amount)s", { amount: dollars(bankrollOf([...earlier, ended])) });
  if (!isWin(ended)) {
    const amount = dollars(ended.score);
    const lead = ended.score - (rival?.score ?? Infinity);
    return {
      feats: said(
        isForMoney && ended.score > 0 && message("You made %(amount)s", { amount }),
        isForMoney &&
          lead > 0 &&
          message("You beat the coach by\u00a0%(amount)s", { amount: dollars(lead) }),
      ),
      prizes: said(money),
      money,
    };
  }
  const [wins, days] = [
    winningStreak(records).present,
    ended.begunDay <= (day ?? "") && dailyStreak(records, day ?? "").present,
  ];
  const [underPar, underCoach] = [(par ?? 0) - moves, (rival?.moves ?? 0) - moves];
  const [{ level }, before] = [levelOf(records), levelOf(earlier)];
  const isNewLevel = level > before.level;
  const rewards = isNewLevel ? rewardsAt(level) : [];
  return {
    money,
    look: rewards[0]?.key,
    feats: said(
      !earlier.some(isWin) && message("Your first win"),
      !assisted && isPerfect(ended) && message("A perfect game"),
      underCoach > 0 &&
        // Translators: the no-break spaces keep a headline from breaking inside a phrase.
        plural(
          "You beat the coach by\u00a0%(count)s\u00a0move",
          "You beat the coach by\u00a0%(count)s\u00a0moves",
          underCoach,
        ),
      rival?.moves === 0 && message("You won where the coach lost"),
      !assisted &&
        underPar > 0 &&
        plural(
          "You won, %(count)s\u00a0under\u00a0par",
          "You won, %(count)s\u00a0under\u00a0par",
          underPar,
        ),
      +days > 1 && plural("%(count)s day in a row", "%(count)s days in a row", +days),
      wins > 1 && plural("%(count)s win in a row", "%(count)s wins in a row", wins),
    ),
    prizes: said(
      ...rewards.map(({ kind, name }) => REWARDS[kind]({ name })),
      isNewLevel && message("Level %(level)s reached", { level }),
      money,
      ...newBests(ended, earlier).map((best) => (!isCalm || best === "moves") && NEW_BESTS[best]),
    ),
  };
}

/** @param {(string | false)[]} texts */
const said = (...texts) => texts.filter((text) => text !== false);
