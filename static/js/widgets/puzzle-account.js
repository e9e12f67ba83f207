// Keeps a signed-in player's notes of puzzles in step with the account's.

import { KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { checkedNotes, GUEST, markUnsent, putNote, unsentNotes } from "../records/puzzle-notes.js";

const NOTES_IN_A_SYNC = 500;

export const puzzleOwner = () => document.body.dataset.account ?? GUEST;

/** A failure loses nothing: what is unsent goes with the next. */
export async function syncPuzzles() {
  const { account, csrf = "", syncUrl = "" } = document.body.dataset;
  if (!account) return;
  try {
    while (await exchange(account, csrf, new URL("puzzles", new URL(syncUrl, location.href))));
  } catch {
    return;
  }
}

/**
 * @param {string} account
 * @param {string} csrf
 * @param {URL} url
 * @returns {Promise<boolean>} whether there is more to exchange
 */
async function exchange(account, csrf, url) {
  const notes = unsentNotes(account).slice(0, NOTES_IN_A_SYNC);
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
    body: JSON.stringify({
      version: 1,
      account,
      notes,
      cursor: read(KEYS.puzzleCursor(account)) ?? 0,
    }),
  });
  if (!response.ok) return false;
  const answer = await response.json();
  if (answer.startOver) markUnsent(account);
  const isStored = [...notes, ...checkedNotes(answer.notes)].every((note) =>
    putNote(account, note, true),
  );
  if (!isStored || !write(KEYS.puzzleCursor(account), answer.cursor)) return false;
  return answer.more || answer.startOver || notes.length === NOTES_IN_A_SYNC;
}
