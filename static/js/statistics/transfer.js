// The statistics page's buttons: export, import, and asking the browser to keep the records.

import { localDay } from "../lib/dates.js";
import { byId, html } from "../lib/dom.js";
import { message, plural, sentences } from "../lib/words.js";
import { exportText, readExport } from "../records/export-file.js";
import { askToKeep, askToKeepIfDue, isKept } from "../lib/persistence.js";
import { checkedNotes, noteOf, notesOf, putNote } from "../records/puzzle-notes.js";
import { puzzleOwner, syncPuzzles } from "../widgets/puzzle-account.js";
import { importRecords } from "../records/reset.js";
import { Refusal, allRecords } from "../records/store.js";
import { checkedSummaries, summariesOf, withRoomKept } from "../records/summaries.js";
import { syncAllSummaries } from "../widgets/summary-account.js";

/** @param {import("../widgets/account.js").Sync} sync */
export function bindTransfer(sync) {
  const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
  byId("export").addEventListener("click", () => say(download()));
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await importFile(file, picker.dataset, sync);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
  byId("keep").addEventListener("click", async () => {
    const isGranted = await askToKeep();
    say(
      isGranted
        ? message("This browser will keep your games.")
        : message("This browser declined. An export is the safe copy."),
    );
    if (isGranted) byId("export").focus();
    showKeeping();
  });
  showKeeping();
  notePuzzles();
  void sync().then(syncAllSummaries);
}

/** Puzzles are worth an export even before the first game. */
function notePuzzles() {
  const note = () =>
    byId("stats").toggleAttribute("data-puzzles", notesOf(puzzleOwner()).length > 0);
  note();
  void syncPuzzles().then(note);
}

/** @returns {string} what the file holds */
export function download() {
  const [records, notes] = [allRecords(), notesOf(puzzleOwner())];
  const href = URL.createObjectURL(
    new Blob([exportText(records, notes, summariesOf(records))], { type: "application/json" }),
  );
  html("a", { href, download: `solitaire-${localDay()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return sentences(
    plural("Exported %(count)s game.", "Exported %(count)s games.", records.length),
    notes.length > 0 &&
      plural(
        "The file also holds %(count)s puzzle.",
        "The file also holds %(count)s puzzles.",
        notes.length,
      ),
  );
}

/**
 * @param {File} file
 * @param {DOMStringMap} limits
 * @param {import("../widgets/account.js").Sync} sync
 */
async function importFile(file, { mostBytes, mostRecords }, sync) {
  say(message("Reading the file…"));
  try {
    const { records, puzzles, summaries } = await readExport(file, {
      bytes: Number(mostBytes),
      records: Number(mostRecords),
    });
    const [notes, offered] = [checkedNotes(puzzles), checkedSummaries(summaries)];
    // Games that the account has reset can be restored only once this browser knows of that.
    await sync();
    const { added, updated, known, leftOut } = withRoomKept(offered, () => importRecords(records));
    void sync();
    say(
      sentences(
        plural("Added %(count)s game.", "Added %(count)s games.", added),
        updated > 0 &&
          plural("Brought %(count)s up to date.", "Brought %(count)s up to date.", updated),
        known > 0 && plural("%(count)s was here already.", "%(count)s were here already.", known),
        importNotes(notes),
        leftOut > 0 &&
          plural(
            "%(count)s game’s review was shortened or left out, for lack of room or of its game.",
            "%(count)s games’ reviews were shortened or left out, for lack of room or of their games.",
            leftOut,
          ),
      ),
    );
    if (added) askToKeepIfDue().then(showKeeping);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refused = message("“%(file)s” was not imported.", { file: file.name });
    say(sentences(refused, error.message, message("Nothing has changed.")), "error");
  }
}

/**
 * @param {import("../records/puzzle-notes.js").Note[]} notes
 * @returns {string} what became of them
 */
function importNotes(notes) {
  const added = notes.filter(({ code }) => !noteOf(puzzleOwner(), code)).length;
  const isStored = notes.every((note) => putNote(puzzleOwner(), note));
  notePuzzles();
  if (!isStored) return message("This browser’s storage is full, so some puzzles were left out.");
  return added ? plural("Added %(count)s puzzle.", "Added %(count)s puzzles.", added) : "";
}

async function showKeeping() {
  const kept = await isKept();
  const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);
  // Only Apple's browsers have it. They clear storage, and give an installed app its own.
  const isApple = standalone !== undefined;
  const isApp = standalone || matchMedia("(display-mode: standalone)").matches;
  const isInSafari = isApple && !isApp;
  // An iPad calls itself a Mac, but no Mac is touched.
  const isMac = navigator.maxTouchPoints === 0;
  byId("in-safari").hidden = !isInSafari || isMac;
  byId("in-mac-safari").hidden = !isInSafari || !isMac;
  byId("in-app").hidden = !isApple || !isApp;
  byId("keep").hidden = kept !== false || isInSafari;
  byId("kept").hidden = !kept;
}

/** @param {string} text */
export function say(text, className = "") {
  Object.assign(byId("transfer-said"), { textContent: text, className });
}
