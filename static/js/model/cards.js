// A card is its notation, like `7H`.

const RANKS = "A23456789TJQK";
const RANK_NAMES = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"];
/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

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
export const cardName = (card) => `${RANK_NAMES[rankOf(card) - 1]} of ${SUIT_NAMES[card[1]]}`;
