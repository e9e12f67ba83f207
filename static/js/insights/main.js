// Your play: skill, habits and trend, for one kind of game at a time.

import { localDay } from "../lib/dates.js";
import { all, byId, html } from "../lib/dom.js";
import { KEYS } from "../lib/storage-keys.js";
import { onChange } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { addOverlookedGames } from "../records/due-summaries.js";
import { notesOf } from "../records/puzzle-notes.js";
import { cardsInPlay, reviewedGames } from "../records/reviewed-games.js";
import { bindAccount } from "../widgets/account.js";
import { puzzleOwner, syncPuzzles } from "../widgets/puzzle-account.js";
import { summarise } from "../widgets/quick-review.js";
import { drawFromRecords } from "../widgets/records-view.js";
import { SUMMARIES_CHANGED, syncAllSummaries } from "../widgets/summary-account.js";
import { bindUnsentGames } from "../widgets/unsent-games.js";
import { drawHabits } from "./habits.js";
import { kindsOf } from "./kinds.js";
import { drawRecent } from "./recent.js";
import { drawSkill } from "./skill-card.js";
import { drawTrend } from "./trend.js";
import { bindWaiting, drawWaiting } from "./waiting.js";

/** @import { Kind } from "./kinds.js" */

const kindChoice = /** @type {HTMLSelectElement} */ (byId("kinds"));
/** @type {import("../records/store.js").GameRecord[]} */
let records = [];
/** @type {import("../records/reviewed-games.js").Reviewed[]} */
let reviewed = [];
let kinds = kindsOf(reviewed);
let timer = 0;

/** @param {Kind[]} among */
function lastPlayed(among) {
  const at = (/** @type {Kind} */ { counted }) => counted.at(-1)?.record.updatedAt ?? 0;
  const [latest] = [...among].sort((a, b) => at(b) - at(a) || b.games.length - a.games.length);
  return latest;
}

/** The address names it after `#`, since a kept copy of the page is found by all that is before. */
const chosenKind = () => kinds.find(({ key }) => `#${key}` === location.hash) ?? lastPlayed(kinds);

/** @param {string} key */
function choose(key) {
  history.replaceState(null, "", `#${key}`);
  draw();
}

/** @param {Kind} kind */
function drawChoices(kind) {
  /** @type {HTMLInputElement[]} */
  const draws = all("#draws input");
  for (const input of draws) input.checked = Number(input.value) === kind.rules.draw;
  byId("draws").hidden = !reviewed.length;
  const offered = kinds.filter(
    (each) => each === kind || (each.rules.draw === kind.rules.draw && each.games.length),
  );
  kindChoice.hidden = offered.length === 1 && !kind.isVegas && !kind.rules.passes;
  kindChoice.replaceChildren(
    ...offered.map(({ key, name }) => html("option", { value: key }, name)),
  );
  kindChoice.value = kind.key;
}

/** @param {Kind} kind */
function drawInvitation({ rules: { draw: cards, passes }, isVegas, name }) {
  const link = /** @type {HTMLAnchorElement} */ (byId("play"));
  const query = new URLSearchParams({ draw: `${cards}` });
  if (passes) query.set("passes", `${passes}`);
  if (isVegas) query.set("scoring", "vegas");
  link.search = `${query}`;
  link.textContent = reviewed.length
    ? // Translators: `kind` is a kind of game, such as "Draw 3".
      message("Play a game: %(kind)s", { kind: name })
    : message("Play a game");
}

function draw() {
  const kind = chosenKind();
  const hasGames = kind.counted.length > 0;
  drawChoices(kind);
  drawInvitation(kind);
  [byId("nothing-yet").hidden, byId("findings").hidden] = [hasGames, !hasGames];
  if (hasGames) {
    drawSkill(kind);
    drawHabits(kind, reviewed, records);
    drawTrend(kind);
  }
  drawRecent(kind);
  byId("insights").dataset.games = `${kind.counted.length}`;
}

/** Drawing anew would take the focus, and a screen reader's place, so it needs a change. */
let drawn = "";

function refresh() {
  reviewed = reviewedGames(records);
  kinds = kindsOf(reviewed);
  drawWaiting();
  const state = JSON.stringify([
    records.length,
    records.at(-1),
    reviewed.length,
    notesOf(puzzleOwner()).at(-1),
    [...cardsInPlay(records)],
    localDay(),
  ]);
  if (state !== drawn) draw();
  drawn = state;
}

/** Here the player waits for them, so they are asked for at once. @param {number} ms */
function summariseIn(ms) {
  clearTimeout(timer);
  if (navigator.onLine) timer = setTimeout(summarise, ms, summariseIn);
}

const sync = bindAccount();
bindUnsentGames({
  tell: (text) => Object.assign(byId("trouble"), { textContent: text, hidden: false }),
});
bindWaiting(() => (drawWaiting(), summariseIn(0)));
addOverlookedGames();
const refreshSoon = drawFromRecords((latest) => {
  records = latest;
  refresh();
});
summariseIn(0);
void sync().then(syncAllSummaries).then(syncPuzzles).then(refreshSoon);

byId("draws").addEventListener("change", ({ target }) => {
  const wanted = Number(/** @type {HTMLInputElement} */ (target).value);
  choose(lastPlayed(kinds.filter(({ rules }) => rules.draw === wanted)).key);
});
kindChoice.addEventListener("change", () => choose(kindChoice.value));
addEventListener("hashchange", draw);
new ResizeObserver(() => drawTrend(chosenKind())).observe(byId("chart"));
for (const name of [SUMMARIES_CHANGED, "online", "offline"]) addEventListener(name, refreshSoon);
addEventListener("pageshow", ({ persisted }) => persisted && refreshSoon());
onChange(
  (key) =>
    [KEYS.summary(), KEYS.puzzle(), KEYS.ended].some((start) => key.startsWith(start)) &&
    refreshSoon(),
);
