// The offer to take back a game that has just been ended.

import { byId } from "../lib/dom.js";
import { KEYS } from "../lib/storage-keys.js";
import { onChange } from "../lib/storage.js";
import { message, plural } from "../lib/words.js";
import { endedGames, letGo, noteMove, takeBack } from "../records/ended-games.js";
import { nameOf } from "../records/games-under-way.js";
import { onRecord } from "../records/store.js";

/** @import { Page } from "./page.js" */

const NO_MOVES = ["give-up", "pause", "resume"];

/** @param {Page} page */
export function bindTakeBack({ board, session, slot, notices, deal }) {
  const aside = byId("aside");
  /** @type {{ id: string, button: Element | null } | null} */
  let offer = null;
  let timer = 0;

  function showOffer() {
    const games = endedGames();
    const { key, saved } = games.find((ended) => ended.key === slot.key) ?? games[0] ?? {};
    // Another remark may have its turn meanwhile.
    if (saved?.id === offer?.id && aside.firstChild) return;
    if (offer?.button?.isConnected) notices.remark("");
    offer = null;
    if (!key || !saved) return;
    const { moves } = saved.record;
    const text =
      key === slot.key
        ? plural(
            "Your game ended after %(count)s move.",
            "Your game ended after %(count)s moves.",
            moves,
          )
        : plural(
            "%(game)s ended after %(count)s move.",
            "%(game)s ended after %(count)s moves.",
            moves,
            { game: nameOf(saved, saved.record) },
          );
    // Translators: a button that brings back the game that has just ended.
    const label = message("Take it back");
    const dismiss = () => (letGo(key), board.input?.focus());
    notices.remark(text, { seconds: Infinity, label, act: () => returnTo(saved.id), dismiss });
    offer = { id: saved.id, button: aside.querySelector("button") };
  }

  /** @param {string} id */
  function returnTo(id) {
    session.leave(false);
    const ended = endedGames().find(({ saved }) => saved.id === id);
    if (!ended || !takeBack(ended))
      return notices.remark(message("That game can no longer be taken back."));
    if (ended.key !== slot.key) return deal(ended.saved.url ?? "");
    session.takeOver();
    board.input?.focus();
    notices.announce(message("Your game is back."));
  }

  // The ending is saved a moment after it shows.
  const showSoon = () => void (timer ||= setTimeout(() => ((timer = 0), showOffer())));
  session.on("play", (action) => {
    if (!NO_MOVES.includes(action)) noteMove(session.data().id);
    if (offer) showSoon();
  });
  session.on("answer", () => {
    // Its review or solution is about to show the hidden cards, which a restarted game shares.
    if (session.data().study) letGo(slot.key);
  });
  session.on("load", showSoon);
  onRecord(showSoon);
  onChange(
    (key) =>
      [KEYS.ended, KEYS.game(), KEYS.studied].some((start) => key.startsWith(start)) && showSoon(),
  );
  addEventListener("pageshow", showSoon);
  new MutationObserver(() => offer && !aside.firstChild && showSoon()).observe(aside, {
    childList: true,
  });
}
