// Asking the browser not to clear this site's storage when it runs short of room.

import { KEYS } from "./storage-keys.js";
import { read, write } from "./storage.js";

const ASK_AGAIN_MS = 30 * 86_400_000;

/** @returns {Promise<boolean | undefined>} undefined where a browser cannot be asked */
export const isKept = async () => navigator.storage?.persisted?.().catch(() => undefined);

export async function askToKeep() {
  write(KEYS.askedToKeep, Date.now());
  return navigator.storage?.persist?.().catch(() => false);
}

/** Firefox puts the question to the player, so it waits for something worth keeping, and is rare. */
export async function askToKeepIfDue() {
  const isDue = Date.now() - Number(read(KEYS.askedToKeep)) > ASK_AGAIN_MS;
  if (isDue && (await isKept()) === false) await askToKeep();
}
