// Every name under which the scripts keep something in the browser. Browsers hold these, so none
// may change, and docs/compatibility.md lists each.

/**
 * A key of localStorage, without its prefix. Only this file makes one, so `tsc` refuses a key that
 * is spelled anywhere else.
 * @typedef {string & { readonly isKey: true }} Key
 */

/** Before every key of localStorage. The number is the version of the formats. */
export const PREFIX = "solitaire:1:";

/** @param {string} name */
const key = (name) => /** @type {Key} */ (name);

/**
 * A browser may be shared, so each account keeps some things apart from a guest's.
 * @type {(guests: Key, account?: string) => Key}
 */
export const forAccount = (guests, account) => (account ? key(`${guests}@${account}`) : guests);

/** @type {(stored: Key) => { guests: Key, account: string | undefined }} undoes `forAccount` */
export function splitAccount(stored) {
  const [guests, account] = stored.split("@");
  return { guests: key(guests), account };
}

/** A function stands for a family of keys. With no argument it gives the start that they share. */
export const KEYS = {
  settings: key("settings"),
  choices: key("choices"),
  highestLevel: key("highest-level"),
  game: (slot = "") => key(`game:${slot}`),
  /** A won daily while it is played again. It is a saved game like any other. */
  replayed: (slot = "") => key(`game:won:${slot}`),
  /** Where earlier releases kept the last of those, with the key of its slot. Only read. */
  replayedWin: key("replayed-win"),
  /** Games that can still be taken back. */
  ended: key("ended"),
  /** A game that was replaced before the server had all its moves. */
  unsent: (id = "") => key(`unsent:${id}`),
  spares: (slot = "") => key(`spares:${slot}`),
  playedSpares: key("played-spares"),
  waiting: (id = "") => key(`waiting:${id}`),
  studied: key("studied"),
  reviewable: key("reviewable"),
  challenges: key("challenges"),
  sentChallenges: key("sent-challenges"),
  /** What the player is called in a challenge. Empty if they gave none. */
  name: key("name"),
  /** Whose each recent daily is, and what their groups have been told of it. */
  groupGames: key("group-games"),
  /** What the server last said of the player's groups. */
  groupNews: key("group-news"),
  record: (id = "") => key(`record:${id}`),
  summary: (id = "") => key(`summary:${id}`),
  /** A finished game that has no summary yet. Like those, it gives way when storage is full. */
  summaryDue: (id = "") => key(`summary:due:${id}`),
  ledger: (account = "") => key(`account:${account}`),
  lastSignedIn: key("last-signed-in"),
  askedToKeep: key("asked-to-keep"),
  puzzle: (owner = "", code = "") => key(owner ? `puzzle:${owner}:${code}` : "puzzle:"),
  puzzleCursor: (account = "") => key(`puzzle-cursor:${account}`),
  lesson: (slug = "") => key(`lesson:${slug}`),
};

/** Scripts set the first three cookies, and the server the others. */
export const COOKIES = {
  zone: "zone",
  options: "options",
  /** The server sets it for a browser without scripts. */
  grade: "grade",
  csrf: "csrftoken",
  /** The key of a new account that is to have the guest's games. */
  bringsGames: "brings-games",
  /** Names the guest who plays now, while they are in a group. */
  memberKey: "member-key",
  language: "django_language",
};

/** The service worker's: a cache for each release, and in it the list of its pages. */
export const CACHES = { prefix: "solitaire:", index: "/kept-pages.json" };
