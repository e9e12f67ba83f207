// Keeps a signed-in player's summaries in step with the account's.

import { syncSummaries } from "../records/summary-sync.js";
import { connectionTo, createSync } from "./syncing.js";

/** On `window`. Storage tells only other tabs of a change. */
export const SUMMARIES_CHANGED = "summaries-changed";

/** It tells the player of no trouble. */
export async function syncSummariesQuietly() {
  const trouble = await syncSummaries(connectionTo("summaries"), connectionTo("records"));
  dispatchEvent(new Event(SUMMARIES_CHANGED));
  return trouble;
}

/** For the pages that show or export them. */
export const syncAllSummaries = createSync("summaries", syncSummariesQuietly);
