// Fills the blank result card. What is in view is settled when the card is made, so that nothing
// shifts. Whatever is learnt later goes into a place that was kept, or behind More.

import { all, byId, html, one, setText } from "../lib/dom.js";
import { againstPar, clockFace, dollars, dotted, score } from "../lib/format.js";
import { starIcons } from "../lib/stars.js";
import { inContext, message, plural } from "../lib/words.js";
import { markOf } from "../model/challenge.js";
import { ENDINGS } from "../model/speech.js";
import { isFinished, isWin, starredGoals, starsOf } from "../records/figures.js";
import { experienceFrom, levelOf } from "../records/level.js";
import { newsOf } from "../records/news.js";
import { allRecords } from "../records/store.js";
import { withUnscoredMarked } from "../records/unsent-games.js";
import { leadOver, sideBySide } from "./challenge.js";
import { resultOf } from "./earlier-win.js";
import { chosenName, groupWith } from "./own-name.js";
import { tablePart } from "./page.js";
import { showLook } from "./settings.js";

/** @import { Received } from "../model/challenge.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { CoachResult } from "./coach-result.js" */

/**
 * @typedef {object} Outcome
 * @property {string} ending
 * @property {GameRecord | null} record null for a deal that was given up untouched
 * @property {{ ms: number, moves: number, scoring: string, score?: number }} figures with no
 *   score until the server has worked it out
 * @property {number} home cards on the foundations
 * @property {Record<string, unknown>} can by the names of the buttons that are not always there
 * @property {number | null} [undos] those left, if they are limited
 * @property {boolean} [isEarlier] only its record is here
 * @property {boolean} [mayRank]
 * @property {boolean} isCalm
 * @property {Received | null} theirs
 * @property {CoachResult} [coach]
 */

const BUTTONS_IN_VIEW = 3;

/**
 * @param {Outcome} outcome
 * @returns {{ element: HTMLElement, records: GameRecord[], update: (outcome: Outcome) => void }}
 */
export function createCard(outcome) {
  const { ending, record, theirs, isEarlier = false, mayRank } = outcome;
  const card = Object.assign(tablePart(".result"), { id: "result" });
  const part = (/** @type {string} */ selector) => one(selector, card);
  const win = record && isWin(record) ? record : null;
  const ahead = theirs && record && isFinished(record) ? leadOver(record, theirs) : null;
  card.classList.toggle("won", ending === "won");
  card.classList.toggle("earlier", isEarlier);
  showStars(card, win);
  // The player's own challenge has come back with its answer.
  const isTraded = Boolean(win && theirs?.answers === markOf(resultOf(win)));
  placeButtons(card, outcome, theirs?.moves || isTraded ? ahead : null, isTraded);

  // Reading them all is slow where there are thousands.
  const stored = allRecords().filter(({ id }) => id !== record?.id);
  const first = tidings(outcome, stored);
  let told = { ...first, from: sources(outcome) };
  const headline =
    (theirs && verdictOn(theirs, ahead ?? 0, isEarlier || isTraded)) ||
    first.feats[0] ||
    ENDINGS[ending];
  const prize = (!isTraded && first.prizes[0]) || "";
  setText(part("h2"), headline);
  part(".prize").append(first.look && prize ? lookButton(first.look, prize) : prize);
  part(".prize").classList.toggle("reward", prize !== first.money);
  part(".standing").hidden = !mayRank && !(record?.day && byId("member"));
  part(".helped").hidden = !record?.assisted;
  part(".par").hidden = !win?.par;
  // A par that earned its star is among the feats.
  if (win?.par && (win.assisted || win.moves >= win.par))
    setText(part(".par b"), againstPar(win.moves - win.par));
  if (theirs && record && ahead !== null) part(".versus").append(...sideBySide(record, theirs));
  // A group's line takes the place of the rank.
  card.addEventListener("htmx:after:settle", () => {
    const rank = all("[data-standing]", card)[0]?.dataset.standing;
    if (rank) setText(card.querySelector(".standing:not([data-taken])"), rank);
  });

  /** @param {Outcome} now */
  function update(now) {
    const { figures, coach, home } = now;
    if (told.from !== sources(now)) told = { ...tidings(now, stored), from: sources(now) };
    const { feats, prizes, records } = told;
    const amount = figures.score === undefined ? "…" : score(figures, figures.score);
    const texts = [clockFace(figures.ms), `${figures.moves}`, amount];
    all(".numbers dd", card).forEach((figure, i) => setText(figure, texts[i]));
    const second = [
      theirs && theirResult(theirs, record, now.isCalm),
      isEarlier && message("You won this daily"),
      coach?.score !== undefined && !now.isCalm && coachsMoney(coach.score),
      feats.find((feat) => feat !== headline),
      ending !== "won" && coach?.moves === 0 && message("The coach lost too"),
      home && plural("%(count)s card home", "%(count)s cards home", home),
      ending === "dead-end" && message("No useful moves were left."),
    ].find(Boolean);
    setText(part(".second"), second || message("Better luck next deal"));
    const others = [...feats, ...prizes].filter(
      (text) => ![headline, second, prize].includes(text),
    );
    part(".news").replaceChildren(...others.map((text) => html("span", { class: "tag" }, text)));
    setText(part("#fair-result"), coach?.words ?? "");
    part(".waits").hidden = figures.score !== undefined;
    showLevel(part(".level"), records, now.record);
  }

  update(outcome);
  return { element: card, records: first.records, update };
}

/**
 * A fresh win that falls short keeps its own good news.
 * @param {Received} theirs
 * @param {number} ahead
 * @param {boolean} isOld
 */
function verdictOn({ name }, ahead, isOld) {
  if (ahead > 0) return message("You win the challenge");
  if (!isOld) return "";
  // Translators: the friend has won this challenge.
  if (ahead) return message("%(name)s takes this one", { name });
  // Translators: a tie.
  return message("A dead heat!");
}

/**
 * Where the moves are level, the time decides.
 * @param {Received} theirs
 * @param {GameRecord | null} mine
 * @param {boolean} isCalm
 */
function theirResult({ name, moves, seconds, homeSeconds: { length: home } }, mine, isCalm) {
  // An Arabic name would draw the figure after it into its own direction.
  if (/[\u0590-\u08ff]/.test(name)) name = `\u2068${name}\u2069`;
  if (!moves)
    return plural("%(name)s: %(count)s card home", "%(name)s: %(count)s cards home", home, {
      name,
    });
  const told = plural("%(name)s: %(count)s move", "%(name)s: %(count)s moves", moves, { name });
  return dotted(told, moves === mine?.moves && !isCalm && clockFace(seconds * 1000));
}

/**
 * It opens Settings at a look that was just earned.
 * @param {string} key
 * @param {string} label
 */
function lookButton(key, label) {
  const button = html("button", { type: "button", "data-opens": "settings" }, label);
  button.addEventListener("click", () => showLook(key));
  return button;
}

/** @param {number} made */
const coachsMoney = (made) =>
  made < 0
    ? message("The coach lost %(amount)s", { amount: dollars(-made) })
    : message("The coach made %(amount)s", { amount: dollars(made) });

/** What a card's news can change with. @param {Outcome} outcome */
const sources = ({ record, figures, coach }) =>
  [record?.revision, figures.score, coach?.moves].join();

/**
 * @param {Outcome} outcome its record is used as given, because storage may not have kept it
 * @param {GameRecord[]} others
 * @returns {ReturnType<typeof newsOf> & { records: GameRecord[] }}
 */
function tidings({ record, coach, isCalm }, others) {
  if (!record || !isFinished(record)) return { feats: [], prizes: [], records: [] };
  const records = withUnscoredMarked([record, ...others]);
  const earlier = records.slice(1).filter(({ updatedAt }) => updatedAt <= record.updatedAt);
  return { ...newsOf(records[0], earlier, { coach, isCalm }), records };
}

/**
 * @param {HTMLElement} card
 * @param {GameRecord | null} win
 */
function showStars(card, win) {
  const [met, stars] = win ? [starredGoals(win), starsOf(win)] : [[], 0];
  for (const item of all("[data-star]", card)) {
    const { star = "" } = item.dataset;
    const isEarned = Boolean(item.closest(".earned"));
    const isOpen = stars === met.length && (star !== "under-par" || win?.par);
    if (!win || met.includes(star) !== isEarned || !(isEarned || isOpen)) item.remove();
    else if (star === "under-par" && !isEarned)
      setText(
        item.lastElementChild,
        win.assisted
          ? message("Win under par without a hint")
          : message("Win under par %(par)s", { par: win.par ?? "" }),
      );
  }
  // A win from an earlier release may have stars that are no goal's.
  const unnamed = starIcons(stars - met.length).map((icon) => html("li", {}, icon));
  // Translators: a noun: what a goal earns.
  for (const item of unnamed) item.ariaLabel = message("Star");
  one(".earned", card).prepend(...unnamed);
  card.dataset.stars = `${stars}`;
}

/**
 * The likeliest first, as in solitaire_site/play/result.py.
 * @param {HTMLElement} card
 * @param {Outcome} outcome
 * @param {number | null} ahead of a friend
 * @param {boolean} isTraded
 */
function placeButtons(card, { ending, can, undos, isEarlier, theirs }, ahead, isTraded) {
  const button = (/** @type {string} */ name) => one(`[data-does=${name}]`, card);
  const isBehind = (ahead ?? 0) < 0;
  const isReply = ahead !== null && !isTraded;
  const order = [
    ...["undo", "retry", isReply && "share", "next", isBehind && "again", isTraded && "group"],
    ...[ending === "won" && "share", "review", "again", "share", "replay"],
    ending === "won" && chosenName() !== null && "name",
  ].filter((name) => name !== false);
  const buttons = [...new Set(order)].flatMap((name) =>
    name in can && !can[name] ? [] : button(name),
  );
  if (undos)
    setText(button("undo"), plural("Undo (%(count)s left)", "Undo (%(count)s left)", undos));
  if (isReply) setText(button("share"), inContext("to a challenge", "Reply"));
  // Translators: a short button that challenges the friend with new cards.
  if (isBehind) setText(button("again"), message("Rematch"));
  if (theirs && isTraded) button("group").setAttribute("href", groupWith(theirs));
  for (const each of all("[data-does]", card)) {
    each.remove();
    // The table has another game, which these must not act on.
    if (isEarlier && each.matches("button")) each.setAttribute("type", "button");
  }
  buttons[0].classList.add("primary");
  one(".lead", card).append(...buttons.splice(0, BUTTONS_IN_VIEW));
  one(".rest", card).prepend(...buttons);
}

/**
 * @param {HTMLElement} place
 * @param {GameRecord[]} records
 * @param {GameRecord | null} ended
 */
function showLevel(place, records, ended) {
  place.hidden = !records.length;
  const { level, gained, needed } = levelOf(records);
  const [link, bar, figure] = place.children;
  const earned = ended && experienceFrom(ended);
  const ariaLabel = message("Experience towards level %(level)s", { level: level + 1 });
  setText(link, message("Level %(level)s", { level }));
  Object.assign(bar, { max: needed, value: gained, ariaLabel });
  setText(
    figure,
    earned
      ? // Translators: XP is points of experience.
        message("+%(points)s XP", { points: earned })
      : plural("%(count)s XP to go", "%(count)s XP to go", needed - gained),
  );
}
