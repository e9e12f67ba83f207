// The table page's Share and Replay buttons.

import { localDay } from "../lib/dates.js";
import { one, within } from "../lib/dom.js";
import { againstPar, dotted } from "../lib/format.js";
import { share } from "../lib/share.js";
import { starText } from "../lib/stars.js";
import { message, plural } from "../lib/words.js";
import { challengeCode, lead } from "../model/challenge.js";
import { movesLabel } from "../model/speech.js";
import { dailyStreak, starsOf } from "../records/figures.js";
import { allRecords } from "../records/store.js";
import { noteSent, resultOf } from "./challenge.js";
import { earlierWin } from "./earlier-win.js";

/** @import { Challenge } from "../model/challenge.js" */
/** @import { Data } from "../model/game.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

/**
 * @param {Page} page
 * @param {Challenge | null} theirs a friend's, to which sharing is the reply
 */
export function bindSharing({ form, table, session, slot }, theirs) {
  /**
   * The server knows the game. The streak and the challenge are the browser's to add.
   * @param {Data} answer with no link if the action was refused, and then the table says why
   */
  function messageFrom({ link, words = "", homeSeconds }) {
    const record = slot.record();
    if (!link) return null;
    if (!homeSeconds || !record) return { text: words, url: link };
    const mine = { ...resultOf(record), homeSeconds: homeSeconds.split(" ").map(Number) };
    // Only the record knows that an earlier release gave the win more stars.
    const told = words.replace(/( ★+)?\n/, `${starsAfterTitle(record)}\n`);
    noteSent(challengeCode(mine));
    return {
      text: `${dotted(told, streakAfter(record))}\n${dare(mine, theirs)}`,
      url: `${link}&vs=${challengeCode(mine)}`,
    };
  }

  /**
   * The server has not got this game, and a record holds too little for a friend to race.
   * @param {GameRecord} win
   */
  function messageFromRecord(win) {
    const url = new URL(form.dataset.url ?? "", location.href);
    url.searchParams.set("draw", `${win.draw}`);
    url.searchParams.set("rules", win.rules);
    const { title, options } = one("#result").dataset;
    const outcome = dotted(
      options,
      movesLabel(win.moves),
      win.par ? againstPar(win.moves - win.par) : "",
      win.assisted && message("Assisted"),
      streakAfter(win),
    );
    const lines = [title + starsAfterTitle(win), outcome, dare(resultOf(win), theirs)];
    return { text: lines.join("\n"), url: url.href };
  }

  async function messageToShare() {
    const win = table.querySelector(".earlier") && earlierWin(form.dataset);
    return win ? messageFromRecord(win) : messageFrom(await session.ask("link"));
  }

  document.addEventListener("click", async (event) => {
    if (within(event, "[data-shares]")) await share(messageToShare());
    else if (within(event, "[data-replays]")) {
      const { replay } = await session.ask("link:replay");
      if (replay) location.assign(replay);
    }
  });
}

/** @param {GameRecord} record */
const starsAfterTitle = (record) => ` ${starText(starsOf(record))}`.trimEnd();

/** @param {GameRecord} record */
function streakAfter(record) {
  const days = record.kind === "daily" ? dailyStreak(allRecords(), localDay()).present : 0;
  return days ? plural("🔥 %(count)s day", "🔥 %(count)s days", days) : "";
}

/**
 * @param {Pick<Challenge, "moves" | "seconds">} mine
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
