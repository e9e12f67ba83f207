// The table page's Share and Replay buttons.

import { localDay } from "../lib/dates.js";
import { within } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { share } from "../lib/share.js";
import { message, plural } from "../lib/words.js";
import { challengeCode, lead } from "../model/challenge.js";
import { dailyStreak, starsOf } from "../records/figures.js";
import { allRecords } from "../records/store.js";
import { noteSent } from "./challenge.js";

/** @import { Challenge } from "../model/challenge.js" */
/** @import { Data } from "../model/game.js" */
/** @import { Page } from "./page.js" */

/**
 * @param {Page} page
 * @param {Challenge | null} theirs a friend's, to which sharing is the reply
 */
export function bindSharing({ session, slot }, theirs) {
  /**
   * The server knows the game. The streak and the challenge are the browser's to add.
   * @param {Data} answer with no link if the action was refused, and then the table says why
   */
  function messageFrom({ link, words = "", homeSeconds }) {
    const record = slot.record();
    if (!link) return null;
    if (!homeSeconds || !record) return { text: words, url: link };
    const mine = {
      moves: record.moves,
      seconds: Math.floor(record.ms / 1000),
      stars: starsOf(record),
      assisted: record.assisted,
      homeSeconds: homeSeconds.split(" ").map(Number),
    };
    noteSent(challengeCode(mine));
    const days = record.kind === "daily" ? dailyStreak(allRecords(), localDay()).present : 0;
    const streak = days ? plural("🔥 %(count)s day", "🔥 %(count)s days", days) : "";
    return {
      text: `${dotted(words, streak)}\n${dare(mine, theirs)}`,
      url: `${link}&vs=${challengeCode(mine)}`,
    };
  }

  document.addEventListener("click", async (event) => {
    if (within(event, "[data-shares]")) await share(session.ask("link").then(messageFrom));
    else if (within(event, "[data-replays]")) {
      const { replay } = await session.ask("link:replay");
      if (replay) location.assign(replay);
    }
  });
}

/**
 * @param {Challenge} mine
 * @param {Challenge | null} theirs
 */
function dare(mine, theirs) {
  if (!theirs) return message("Can you beat it?");
  const ahead = lead(mine, theirs);
  if (!ahead) return message("A dead heat!");
  const places = { moves: theirs.moves };
  // Translators: a reply to a friend who won in so many moves.
  if (ahead > 0) return message("That beats your %(moves)s. Your turn!", places);
  // Translators: a reply to a friend who won in so many moves.
  return message("Your %(moves)s stands. Well played!", places);
}
