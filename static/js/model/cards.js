// A card is its notation, like `7H`.

import { inContext, message } from "../lib/words.js";

const RANKS = "A23456789TJQK";
/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: inContext("rank", "Ace"),
  2: inContext("rank", "2"),
  3: inContext("rank", "3"),
  4: inContext("rank", "4"),
  5: inContext("rank", "5"),
  6: inContext("rank", "6"),
  7: inContext("rank", "7"),
  8: inContext("rank", "8"),
  9: inContext("rank", "9"),
  T: inContext("rank", "10"),
  J: inContext("rank", "Jack"),
  Q: inContext("rank", "Queen"),
  K: inContext("rank", "King"),
};
/** @type {Record<string, (rank: string) => string>} */
const NAMES_BY_SUIT = {
  C: (rank) => message("%(rank)s of clubs", { rank }),
  D: (rank) => message("%(rank)s of diamonds", { rank }),
  H: (rank) => message("%(rank)s of hearts", { rank }),
  S: (rank) => message("%(rank)s of spades", { rank }),
};

export const SUITS = ["C", "D", "H", "S"];
export const KING = 13;
/** @type {(rank: number, suit: string) => string} */
export const cardOf = (rank, suit) => RANKS[rank - 1] + suit;
/** @param {string} text cards with nothing between them */
export const cardsIn = (text) => text.match(/../g) ?? [];
/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;
/** @param {string} card */
export const isRed = (card) => "DH".includes(card[1]);
/** @param {string} card */
export const cardName = (card) => NAMES_BY_SUIT[card[1]](RANK_NAMES[card[0]]);
