// The pages of groups.

import { within } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { signedInAccount } from "../lib/signed-in.js";
import { forAccount, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { arrangeSlots } from "../records/guest-slots.js";
import { bindAccount } from "../widgets/account.js";

const STALE_MS = 60_000;

document.addEventListener("click", (event) => {
  const { shares: text, url = "" } = within(event, "[data-shares]")?.dataset ?? {};
  if (text) void share(Promise.resolve({ text, url: new URL(url, location.href).href }));
  // Whoever has signed in would otherwise be handed the guest's daily.
  if (within(event, "#somebody-else")) arrangeSlots("");
  if (event.target instanceof HTMLInputElement && event.target.readOnly) event.target.select();
});

// The name that signs the player's challenges is their nickname too, until they choose another.
const nickname = document.querySelector("#id_nickname");
if (nickname instanceof HTMLInputElement && !nickname.closest("details")) {
  const key = forAccount(KEYS.name, signedInAccount());
  // One that was refused may be somebody else's.
  if (nickname.ariaInvalid && read(key) === nickname.value.trim()) write(key, null);
  const name = read(key);
  if (!nickname.value && typeof name === "string") nickname.value = name;
  nickname.form?.addEventListener("submit", () => name || write(key, nickname.value.trim()));
}

// A page that was left open shows who has played since.
const loadedAt = Date.now();
document.addEventListener("visibilitychange", () => {
  const isStale = Date.now() - loadedAt > STALE_MS && document.querySelector("[data-standings]");
  const isInUse = document.hidden || document.querySelector("details[open]");
  if (isStale && !isInUse && navigator.onLine) location.reload();
});
bindAccount();
