// Keeps a signed-in player's notes of puzzles in step with the account's.

import { signedInAccount } from "../lib/signed-in.js";
import { GUEST } from "../records/puzzle-notes.js";
import { syncNotes } from "../records/sync.js";
import { createSync } from "./syncing.js";

export const puzzleOwner = () => signedInAccount() || GUEST;

export const syncPuzzles = createSync("puzzles", syncNotes);
