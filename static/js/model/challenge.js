// A win, written into a link for a friend to beat. docs/sharing.md describes the format.
// People keep these links, so change it only under a new version, beside a reader for this one.

/**
 * @typedef {object} Challenge
 * @property {number} moves 0 in the reply of somebody who lost
 * @property {number} seconds
 * @property {number} stars 0 on a deal with no par
 * @property {boolean} assisted
 * @property {number[]} homeSeconds when each card reached the foundations
 */

/**
 * A challenge as a link brings it.
 * @typedef {Challenge & { name: string, answers: string | null }} Received `answers` is the
 *   `markOf` the win that it replies to
 */

const CARDS = 52;
const NAME_CHARACTERS = 30;
// A card's time is kept as so many parts of the whole game.
const PARTS = 60;
const CODE = /^1-([0-9a-z]{1,3})-([0-9a-z]{1,5})-([0-7])-([0-9a-z]{1,22})z$/;

const LOSS = /^1-lost-([0-9]{1,2})z\W*$/;

/** @param {number} home cards */
export const lossCode = (home) => `1-lost-${home}z`;

/** @param {Challenge} challenge */
export function challengeCode({ moves, seconds, stars, assisted, homeSeconds }) {
  const parts = homeSeconds.map((at) =>
    Math.min(Math.ceil((PARTS * at) / Math.max(seconds, 1)), PARTS),
  );
  // A 0 for each part that passes, and a 1 for each card that goes home.
  const bits = parts.map((part, i) => `${"0".repeat(part - (parts[i - 1] ?? 0))}1`).join("");
  const fields = [moves, seconds, stars + 4 * Number(assisted), BigInt(`0b1${bits}`)];
  return `1-${fields.map((field) => field.toString(36)).join("-")}z`;
}

/**
 * @param {string} code
 * @returns {Challenge | null} null if it is cut short, mistyped or of a later version
 */
export function readChallenge(code) {
  const home = LOSS.exec(code)?.[1];
  if (home)
    return { moves: 0, seconds: 0, stars: 0, assisted: false, homeSeconds: Array(+home).fill(0) };
  const fields = CODE.exec(code.replace(/[.,!)]+$/, ""));
  if (!fields) return null;
  const [moves, seconds, flags] = fields.slice(1, 4).map((field) => parseInt(field, 36));
  const number = [...fields[4]].reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
  const waits = number.toString(2).slice(1).split("1");
  if (waits.pop() !== "" || waits.length !== CARDS || waits.join("").length > PARTS) return null;
  let part = 0;
  const homeSeconds = waits.map((wait) => ((part += wait.length) * seconds) / PARTS);
  return { moves, seconds, stars: flags % 4, assisted: flags >= 4, homeSeconds };
}

/**
 * @param {URLSearchParams} query
 * @returns {Received | null}
 */
export function receivedIn(query) {
  const challenge = readChallenge(query.get("vs") ?? "");
  const name = plainName(query.get("from") ?? "");
  return challenge && { ...challenge, name, answers: query.get("to") };
}

/**
 * One line, without the characters that would turn the text around it.
 * @param {string} typed
 */
export const plainName = (typed) =>
  [...typed.replace(/[\s\p{Cc}\p{Bidi_C}]+/gu, " ").trim()].slice(0, NAME_CHARACTERS).join("");

/**
 * Enough of a win for its player's browser to find it again.
 * @param {Pick<Challenge, "moves" | "seconds">} win
 */
export const markOf = ({ moves, seconds }) => `${moves}-${seconds}`;

/**
 * Fewer moves win, and then less time.
 * @param {Pick<Challenge, "moves" | "seconds">} mine
 * @param {Challenge} theirs
 * @returns {number} above 0 if mine is better
 */
export const lead = (mine, theirs) =>
  theirs.moves ? theirs.moves - mine.moves || theirs.seconds - mine.seconds : 1;
