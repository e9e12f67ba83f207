// The statistics page's buttons: export, import, and asking the browser to keep the records.

import { localDay } from "../lib/dates.js";
import { byId, html } from "../lib/dom.js";
import { exportText, readExport } from "../records/export-file.js";
import { askToKeep, askToKeepIfDue, isKept } from "../lib/persistence.js";
import { checkedNotes, noteOf, notesOf, putNote } from "../records/puzzle-notes.js";
import { puzzleOwner, syncPuzzles } from "../widgets/puzzle-account.js";
import { Refusal, allRecords, mergeRecords } from "../records/store.js";
import { counted, number } from "../lib/format.js";

export function bindTransfer() {
  const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
  byId("export").addEventListener("click", download);
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await importFile(file, picker.dataset);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
  byId("keep").addEventListener("click", async () => {
    const isGranted = await askToKeep();
    say(
      isGranted
        ? "This browser will keep your games."
        : "This browser declined. An export is the safe copy.",
    );
    if (isGranted) byId("export").focus();
    showKeeping();
  });
  showKeeping();
  notePuzzles();
}

/** Puzzles are worth an export even before the first game. */
function notePuzzles() {
  const note = () =>
    byId("stats").toggleAttribute("data-puzzles", notesOf(puzzleOwner()).length > 0);
  note();
  void syncPuzzles().then(note);
}

function download() {
  const [records, notes] = [allRecords(), notesOf(puzzleOwner())];
  const href = URL.createObjectURL(
    new Blob([exportText(records, notes)], { type: "application/json" }),
  );
  html("a", { href, download: `solitaire-${localDay()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(
    `Exported ${counted(records.length, "game")}${notes.length ? ` and ${counted(notes.length, "puzzle")}` : ""}.`,
  );
}

/**
 * @param {File} file
 * @param {DOMStringMap} limits
 */
async function importFile(file, { mostBytes, mostRecords }) {
  say("Reading the file…");
  try {
    const { records, puzzles } = await readExport(file, {
      bytes: Number(mostBytes),
      records: Number(mostRecords),
    });
    const notes = checkedNotes(puzzles);
    const { added, updated, known } = mergeRecords(records);
    const parts = [
      `Added ${counted(added, "game")}.`,
      updated && `Brought ${number(updated)} up to date.`,
      known && `${counted(known, "was", "were")} here already.`,
      importNotes(notes),
    ];
    say(parts.filter(Boolean).join(" "));
    if (added) askToKeepIfDue().then(showKeeping);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(`“${file.name}” was not imported. ${error.message} Nothing has changed.`, "error");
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
  if (!isStored) return "This browser’s storage is full, so some puzzles were left out.";
  return added ? `Added ${counted(added, "puzzle")}.` : "";
}

async function showKeeping() {
  const kept = await isKept();
  const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);
  // Of Apple's devices, only those that are touched keep an installed app's storage apart.
  const isIos = standalone !== undefined && navigator.maxTouchPoints > 0;
  byId("in-safari").hidden = !isIos || standalone;
  byId("in-app").hidden = !isIos || !standalone;
  byId("keep").hidden = kept !== false || (isIos && !standalone);
  byId("kept").hidden = !kept;
}

/** @param {string} text */
function say(text, className = "") {
  Object.assign(byId("transfer-said"), { textContent: text, className });
}
