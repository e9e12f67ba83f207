// A friend's challenge: taking it from a link, keeping it, and both results side by side.

import { html } from "../lib/dom.js";
import { clockFace } from "../lib/format.js";
import { signedInAccount } from "../lib/signed-in.js";
import { starIcons, starsInWords } from "../lib/stars.js";
import { forAccount, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { message, plural } from "../lib/words.js";
import { lead, receivedIn } from "../model/challenge.js";
import { movesLabel } from "../model/speech.js";
import { earlierWin, resultOf } from "./earlier-win.js";
import { showRace } from "./race.js";

/** @import { Key } from "../lib/storage-keys.js" */
/** @import { Challenge, Received } from "../model/challenge.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

const CHALLENGES_KEPT = 20;

/**
 * @param {Page} page
 * @returns {Received | null} the one that this table is played against
 */
export function bindChallenge(page) {
  const { root, form, slot, notices } = page;
  const query = new URLSearchParams(location.search);
  const code = query.get("vs");
  const isLinked = code && !ownCodes().includes(code.replace(/\W+$/, ""));
  const theirs = keptChallenge(root.dataset.slot ?? "", isLinked ? query : null);
  if (isLinked && !theirs) {
    notices.remark(
      message("The result in this link is cut short or too new to read. The deal is right."),
    );
  }
  if (!theirs) return null;
  // Translators: stands for a missing name, so it goes into other messages as `name`.
  const rival = { ...theirs, name: theirs.name || message("Your friend") };
  // A loss is nothing to race, and is news only to the player who was answered.
  if (!rival.moves) return earlierWin(form.dataset, rival) ? rival : null;
  showRace(page, rival);
  if (isLinked && !slot.read()?.record && !earlierWin(form.dataset, rival)) {
    const dare = plural(
      "%(name)s won these cards in %(count)s move. Can you beat that?",
      "%(name)s won these cards in %(count)s moves. Can you beat that?",
      rival.moves,
      { name: rival.name },
    );
    notices.remark(dare, { seconds: 8 });
  }
  return rival;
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
 * @param {URLSearchParams | null} linked
 */
function keptChallenge(slot, linked) {
  const key = own(KEYS.challenges);
  // A guest's challenge goes where the guest's game has gone.
  const guests = signedInAccount() && !read(KEYS.game(slot)) && read(KEYS.challenges)?.[slot];
  // What is kept is the rest of an address after `vs=`.
  const [code, from, to] = ["vs", "from", "to"].map((name) => linked?.get(name) ?? "");
  const kept = linked
    ? `${code}&${new URLSearchParams({ from, to })}`
    : (read(key)?.[slot] ?? guests);
  const challenge = receivedIn(new URLSearchParams(`vs=${kept}`));
  if (challenge && keep(key, slot, kept) && kept === guests) keep(KEYS.challenges, slot, null);
  return challenge;
}

/** @type {(key: Key, slot: string, code: string | null) => boolean} */
function keep(key, slot, code) {
  const kept = Object.entries(read(key) ?? {}).filter(([other]) => other !== slot);
  if (code) kept.push([slot, code]);
  return write(key, Object.fromEntries(kept.slice(-CHALLENGES_KEPT)));
}

/** @type {(record: GameRecord, theirs: Challenge) => number} above 0 if the player's is better */
export const leadOver = (record, theirs) =>
  record.result === "won" ? lead(resultOf(record), theirs) : -1;

/**
 * @param {GameRecord} record
 * @param {Received} theirs
 */
export function sideBySide(record, theirs) {
  const ahead = leadOver(record, theirs);
  /** @type {(name: string, result: Omit<Challenge, "homeSeconds"> | false, leads: boolean) => HTMLElement} */
  const side = (name, result, leads) =>
    html(
      "p",
      { class: leads ? "leads" : "" },
      html("bdi", {}, name),
      html("b", {}, result ? movesLabel(result.moves) : message("Not won")),
      result && html("span", { class: "timed" }, clockFace(result.seconds * 1000)),
      result &&
        result.stars > 0 &&
        html(
          "span",
          { role: "img", "aria-label": starsInWords(result.stars) },
          ...starIcons(result.stars),
        ),
      // Translators: said of a game in which the coach helped.
      result && result.assisted && message("With the coach"),
    );
  return [
    // Translators: the player's own row or mark, among other players.
    side(message("You"), record.result === "won" && resultOf(record), ahead > 0),
    side(theirs.name, theirs.moves > 0 && theirs, ahead < 0),
  ];
}
