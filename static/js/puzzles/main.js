// The puzzle page: asks, has the server judge the answer, notes the try, and leads on.

import { byId, setTexts, within } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { KEYS } from "../lib/storage-keys.js";
import { onChange, onTrouble } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { noteDrill } from "../records/drill.js";
import { GUEST, handOver, keepMistake, noteOf, noteTry } from "../records/puzzle-notes.js";
import { describeFrame } from "../viewer/captions.js";
import { createViewer } from "../viewer/viewer.js";
import { bindAccount } from "../widgets/account.js";
import { bindAnswering } from "../widgets/answer-board.js";
import { puzzleOwner, syncPuzzles } from "../widgets/puzzle-account.js";
import { nextPuzzle } from "./next-puzzle.js";
import { showProgress } from "./progress.js";

const NO_CONNECTION = message("There is no connection. Try again in a moment.");
const SYNC_WAIT_MS = 1500;

/** The answer replaces this element. */
const puzzle = () => byId("puzzle");
const complain = (/** @type {string} */ trouble) => setTexts({ trouble });
const sync = () => syncPuzzles().then(showProgress);

/** @param {string[]} line */
async function answer(line) {
  const url = new URL(puzzle().dataset.url ?? "", location.href);
  const theme = new URLSearchParams(location.search).get("theme");
  url.searchParams.set("line", line.join(" "));
  url.searchParams.set("draw", puzzle().dataset.draw ?? "");
  if (theme) url.searchParams.set("theme", theme);
  complain("");
  await htmx.ajax("GET", `${url}`, { source: document.body, target: puzzle(), swap: "outerHTML" });
  const { answered, code = "", level, cards } = puzzle().dataset;
  if (answered === undefined) {
    complain(message("That could not be checked. Make your move again in a moment."));
    return false;
  }
  const [right, at] = [answered === "right", Date.now()];
  if (!cards) {
    const tried = { code, theme: puzzle().dataset.theme ?? "", level: Number(level) };
    noteTry(puzzleOwner(), tried, at, right);
  } else {
    const kept = noteOf(puzzleOwner(), code);
    const habit = kept ? kept.theme : theme;
    if (habit) noteDrill(puzzleOwner(), { code, theme: habit, cards }, at, right);
    else if (kept) keepMistake(puzzleOwner(), code, cards, at, right);
  }
  history.replaceState(null, "", url);
  showAnswer();
  scrollTo(0, 0);
  puzzle().querySelector("h1")?.focus({ preventScroll: true });
  void sync();
  return true;
}

function showAnswer() {
  /** @type {import("../viewer/captions.js").Frame[]} */
  const frames = JSON.parse(byId("frames").textContent ?? "");
  createViewer(puzzle(), {
    frameAt: async (step) => frames[step],
    describe: describeFrame,
    onFailure() {},
  });
  showProgress();
}

/**
 * @param {string} theme
 * @param {"assign" | "replace"} how
 */
async function goOn(theme, how) {
  const url = await nextPuzzle(theme).catch(() => null);
  if (url) return location[how](url);
  if (url === null) complain(NO_CONNECTION);
  else if (theme)
    complain(message("You have tried every puzzle of this theme. More are being found."));
  else complain(message("You have tried every puzzle. More are being found."));
}

addEventListener("click", (event) => {
  const onward = within(event, "[data-onward]");
  if (onward) {
    event.preventDefault();
    const chosen = new URLSearchParams(location.search).get("theme");
    void goOn(onward.dataset.theme ?? chosen ?? "", "assign");
  } else if (within(event, "#share")) {
    const url = `${new URL(puzzle().dataset.url ?? "", location.href)}`;
    void share(Promise.resolve({ text: message("Solitaire puzzle: what would you play?"), url }));
  } else if (within(event, "#guest-puzzles button")) {
    handOver(GUEST, puzzleOwner());
    showProgress();
    void sync();
  }
});
onChange((key) => key.startsWith(KEYS.puzzle()) && showProgress());
addEventListener("pageshow", showProgress);
onTrouble(complain);
bindAccount();

if ("answered" in puzzle().dataset) showAnswer();
else bindAnswering(puzzle(), answer);
showProgress();
// Another device may have tried today's first puzzle.
void Promise.race([sync(), new Promise((wake) => setTimeout(wake, SYNC_WAIT_MS))]).then(() => {
  const theme = new URLSearchParams(location.search).get("theme") ?? "";
  const isTried = noteOf(puzzleOwner(), puzzle().dataset.code ?? "");
  const isLanding = "landing" in byId("puzzles").dataset && !("answered" in puzzle().dataset);
  if (isLanding && (isTried || theme)) void goOn(theme, "replace");
});
