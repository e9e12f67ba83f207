// A friend's challenge: the race against their cards home, and both results side by side.

import { html, setAttribute, setText } from "../lib/dom.js";
import { clockFace } from "../lib/format.js";
import { signedInAccount } from "../lib/signed-in.js";
import { starIcons, starsInWords } from "../lib/stars.js";
import { forAccount, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { message, plural } from "../lib/words.js";
import { lead, readChallenge } from "../model/challenge.js";
import { FOUNDATIONS } from "../model/layout.js";
import { movesLabel } from "../model/speech.js";
import { starsOf } from "../records/figures.js";

/** @import { Key } from "../lib/storage-keys.js" */
/** @import { Challenge } from "../model/challenge.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

const CHALLENGES_KEPT = 20;
const YOU = message("You");
const FRIEND = message("Friend");

/**
 * @param {Page} page
 * @returns {Challenge | null} the one that this table is played against
 */
export function bindChallenge({ root, table, session, clock, slot, notices }) {
  const linked = new URLSearchParams(location.search).get("vs");
  const code = ownCodes().includes(linked?.replace(/\W+$/, "")) ? null : linked;
  const theirs = keptChallenge(root.dataset.slot ?? "", code);
  if (code && !theirs) {
    notices.remark(
      message("The result in this link is cut short or too new to read. The deal is right."),
    );
  }
  if (!theirs) return null;
  const goal = plural("Beat %(count)s move", "Beat %(count)s moves", theirs.moves);
  const lanes = [
    [YOU, message("You: cards home")],
    [FRIEND, message("Friend: cards home")],
  ].map(([name, label]) => {
    const [bar, count] = [html("progress", { max: 52, "aria-label": label }), html("span")];
    return { bar, count, row: html("p", {}, html("span", {}, name), bar, count) };
  });

  const showRace = () => {
    const race = table.querySelector("#race");
    if (race && !race.firstChild) race.append(html("b", {}, goal), ...lanes.map(({ row }) => row));
    const { piles, begun } = session.layout();
    const homes = [
      FOUNDATIONS.reduce((cards, pile) => cards + piles[pile].length, 0),
      begun ? theirs.homeSeconds.filter((at) => at * 1000 <= clock.elapsedMs()).length : 0,
    ];
    lanes.forEach(
      ({ bar, count }, i) => (
        setAttribute(bar, "value", `${homes[i]}`),
        setText(count, `${homes[i]}`)
      ),
    );
  };

  session.on("show", showRace);
  setInterval(showRace, 500);
  if (code && !slot.read()?.record) {
    const dare = plural(
      "A friend won these cards in %(count)s move. Can you beat that?",
      "A friend won these cards in %(count)s moves. Can you beat that?",
      theirs.moves,
    );
    notices.remark(dare, { seconds: 8 });
  }
  return theirs;
}

/** @param {Key} key */
const own = (key) => forAccount(key, signedInAccount());

/** @param {Key} key */
const codesIn = (key) => [read(key) ?? []].flat();

/** Those that this player sent from here, also as a guest: a player is no friend to race. */
const ownCodes = () => [KEYS.sentChallenges, own(KEYS.sentChallenges)].flatMap(codesIn);

/** @param {string} code */
export function noteSent(code) {
  const key = own(KEYS.sentChallenges);
  write(key, [...new Set([...codesIn(key), code])].slice(-CHALLENGES_KEPT));
}

/**
 * A challenge stays with its table, so that it is still there when the game is resumed.
 * @param {string} slot
 * @param {string | null} linked from the address
 */
function keptChallenge(slot, linked) {
  const key = own(KEYS.challenges);
  // A guest's challenge goes where the guest's game has gone.
  const guests = signedInAccount() && !read(KEYS.game(slot)) && read(KEYS.challenges)?.[slot];
  const code = `${linked ?? read(key)?.[slot] ?? guests}`;
  const challenge = readChallenge(code);
  if (challenge && keep(key, slot, code) && code === guests) keep(KEYS.challenges, slot, null);
  return challenge;
}

/** @type {(key: Key, slot: string, code: string | null) => boolean} */
function keep(key, slot, code) {
  const kept = Object.entries(read(key) ?? {}).filter(([other]) => other !== slot);
  if (code) kept.push([slot, code]);
  return write(key, Object.fromEntries(kept.slice(-CHALLENGES_KEPT)));
}

/** @param {GameRecord} record */
export const resultOf = (record) => ({
  moves: record.moves,
  seconds: Math.floor(record.ms / 1000),
  stars: starsOf(record),
  assisted: record.assisted,
});

/** @type {(record: GameRecord, theirs: Challenge) => number} above 0 if the player's is better */
export const leadOver = (record, theirs) =>
  record.result === "won" ? lead(resultOf(record), theirs) : -1;

/**
 * @param {GameRecord} record
 * @param {Challenge} theirs
 */
export function sideBySide(record, theirs) {
  const ahead = leadOver(record, theirs);
  /** @type {(name: string, result: Omit<Challenge, "homeSeconds"> | false, leads: boolean) => HTMLElement} */
  const side = (name, result, leads) =>
    html(
      "p",
      { class: leads ? "leads" : "" },
      html("span", {}, name),
      html("b", {}, result ? movesLabel(result.moves) : message("Not won")),
      result && html("span", { class: "timed" }, clockFace(result.seconds * 1000)),
      result &&
        result.stars > 0 &&
        html(
          "span",
          { role: "img", "aria-label": starsInWords(result.stars) },
          ...starIcons(result.stars),
        ),
      result && result.assisted && message("With the coach"),
    );
  return [
    side(YOU, record.result === "won" && resultOf(record), ahead > 0),
    side(FRIEND, theirs, ahead < 0),
  ];
}
