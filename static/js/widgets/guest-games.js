// The offer to add games from outside the account: a guest's, imported ones, a deleted account's.

import { counted } from "../lib/format.js";
import { onChange, read, write } from "../lib/storage.js";
import { ACCOUNT, claim, guestGames } from "../records/ledger.js";
import { onAnyChange, recordOf } from "../records/store.js";

/** @typedef {(text: string, options?: { label?: string, act?: () => void }) => void} Remark */

const NO_RANK = "Added games count for your streak and level, never for a rank.";
// An import reports each of its games.
const SETTLE_MS = 100;

/**
 * @param {string} account
 * @param {() => Promise<string>} syncInTurn
 * @param {Remark} [remark] for a page that has no room for the standing offer
 * @returns {() => void} makes the offer anew
 */
export function offerGuestGames(account, syncInTurn, remark) {
  /** @param {string[]} ids */
  async function add(ids) {
    claim(account, ids);
    return (await syncInTurn()) || `Added ${counted(ids.length, "game")} to your account.`;
  }

  const place = document.getElementById("guest-history");
  if (!place) {
    const offerOnce = () => remark && remarkOnce(account, remark, add);
    setTimeout(offerOnce, SETTLE_MS);
    return offerOnce;
  }
  const offer = standingOffer(place, add);
  let timer = 0;
  const offerSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(offer, SETTLE_MS);
  };
  onAnyChange(offerSoon);
  onChange((key) => key.startsWith(ACCOUNT) && offerSoon());
  offer();
  return offer;
}

/** @param {string[]} ids */
const holds = (ids) =>
  `This browser holds ${counted(ids.length, "game")} from outside your account.`;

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
    sentence.textContent = `${holds(ids)} ${NO_RANK}`;
  };
}

/**
 * @param {string} account
 * @param {Remark} remark
 * @param {(ids: string[]) => Promise<string>} add
 */
function remarkOnce(account, remark, add) {
  // A game under way joins the account by being played on.
  const ids = guestGames().filter((id) => recordOf(id)?.result !== "playing");
  const offer = `${account} ${ids.at(-1)}`;
  if (!ids.length || read("offered") === offer) return;
  write("offered", offer);
  remark(holds(ids), { label: "Add to my account", act: async () => remark(await add(ids)) });
}
