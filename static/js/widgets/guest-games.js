// The offer to add games from outside the account: a guest's, imported ones, a deleted account's.

import { KEYS } from "../lib/storage-keys.js";
import { onChange } from "../lib/storage.js";
import { message, plural, sentences } from "../lib/words.js";
import { guestGames } from "../records/handover.js";
import { claim } from "../records/ledger.js";
import { onAnyChange } from "../records/store.js";

const NO_RANK = message("Added games count for your streak and level, never for a rank.");
// An import reports each of its games.
const SETTLE_MS = 100;

/**
 * @param {string} account
 * @param {() => Promise<import("../records/exchange.js").Trouble | null>} sync
 * @returns {() => void} makes the offer anew
 */
export function offerGuestGames(account, sync) {
  /** @param {string[]} ids */
  async function add(ids) {
    claim(account, ids);
    return (
      (await sync())?.text ??
      plural(
        "Added %(count)s game to your account.",
        "Added %(count)s games to your account.",
        ids.length,
      )
    );
  }

  const place = document.getElementById("guest-history");
  if (!place) return () => {};
  const offer = standingOffer(place, add);
  let timer = 0;
  const offerSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(offer, SETTLE_MS);
  };
  onAnyChange(offerSoon);
  onChange((key) => key.startsWith(KEYS.ledger()) && offerSoon());
  offer();
  return offer;
}

/** @param {string[]} ids */
const holds = (ids) =>
  plural(
    "This browser holds %(count)s game from outside your account.",
    "This browser holds %(count)s games from outside your account.",
    ids.length,
  );

/**
 * @param {HTMLElement} place
 * @param {(ids: string[]) => Promise<string>} add
 */
function standingOffer(place, add) {
  const [sentence, actions] = place.querySelectorAll("p");
  place.querySelector("button")?.addEventListener("click", async () => {
    actions.hidden = true;
    sentence.tabIndex = -1;
    sentence.focus();
    sentence.textContent = await add(guestGames());
  });
  return () => {
    const ids = guestGames();
    // The word that games were added stays.
    if (!ids.length && actions.hidden) return;
    [place.hidden, actions.hidden] = [!ids.length, false];
    sentence.textContent = sentences(holds(ids), NO_RANK);
  };
}
