// The table page's Share and Replay buttons.

import { localDay } from "../lib/dates.js";
import { one, within } from "../lib/dom.js";
import { againstPar, dotted } from "../lib/format.js";
import { share } from "../lib/share.js";
import { starText } from "../lib/stars.js";
import { message, plural } from "../lib/words.js";
import { challengeCode, lead, lossCode, markOf } from "../model/challenge.js";
import { cardsHome } from "../model/layout.js";
import { movesLabel } from "../model/speech.js";
import { dailyStreak, starsOf } from "../records/figures.js";
import { allRecords } from "../records/store.js";
import { noteSent } from "./challenge.js";
import { earlierWin, resultOf } from "./earlier-win.js";
import { askName, chosenName, groupWith } from "./own-name.js";

/** @import { Challenge, Received } from "../model/challenge.js" */
/** @import { Data } from "../model/game.js" */
/** @import { GameRecord } from "../records/store.js" */
/** @import { Page } from "./page.js" */

/**
 * @param {Page} page
 * @param {Received | null} theirs a friend's, to which sharing is the reply
 */
export function bindSharing({ form, table, session, slot, notices }, theirs) {
  /**
   * The server knows the game. The streak and the challenge are the browser's to add.
   * @param {Data} answer with no link if the action was refused, and then the table says why
   * @param {string} from
   */
  function messageFrom({ link, words = "", homeSeconds }, from) {
    const record = slot.record();
    if (!link) return null;
    if (!record || !carriesResult()) return { text: words, url: link };
    const mine = { ...resultOf(record), homeSeconds: homeSeconds?.split(" ").map(Number) ?? [] };
    const home = cardsHome(session.layout());
    const vs = homeSeconds ? challengeCode(mine) : lossCode(home);
    // Only the record knows that an earlier release gave the win more stars.
    const told = homeSeconds
      ? dotted(words.replace(/( ★+)?\n/, `${starsAfterTitle(record)}\n`), streakAfter(record))
      : dotted(words.split("\n")[0], plural("%(count)s card home", "%(count)s cards home", home));
    noteSent(vs);
    // The code goes last, since it alone survives the full stop that a chat may add.
    const parts = Object.entries({ from, to: theirs?.moves ? markOf(theirs) : "", vs });
    return {
      text: `${told}\n${dare(homeSeconds ? mine : { moves: Infinity, seconds: 0 }, theirs)}`,
      url: `${link}&${new URLSearchParams(parts.filter(([, value]) => value))}`,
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
    const { title = message("Solitaire"), options } = one("#result").dataset;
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

  /** @param {string} name */
  async function shareAs(name) {
    const win = table.querySelector(".earlier") && earlierWin(form.dataset, theirs);
    if (win) return share(Promise.resolve(messageFromRecord(win)));
    const coming = session.ask("link").then((answer) => messageFrom(answer, name));
    await share(coming);
    if (!theirs || !carriesResult() || !(await coming)) return;
    notices.remark(message("Play each other every day?"), {
      label: message("Start a group"),
      act: () => location.assign(groupWith(theirs)),
    });
  }

  /** A win is a challenge, and any ending can be a reply. */
  function carriesResult() {
    const { ending } = session.layout();
    return ending === "won" || Boolean(ending && theirs?.moves);
  }

  document.addEventListener("click", async (event) => {
    const name = chosenName();
    if (within(event, "[data-renames]")) askName(() => {});
    else if (within(event, "[data-shares]"))
      await (name === null && carriesResult() ? askName(shareAs) : shareAs(name ?? ""));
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
  if (!theirs?.moves) return message("Can you beat it?");
  const ahead = lead(mine, theirs);
  if (!ahead) return message("A dead heat!");
  if (ahead > 0 && mine.moves === theirs.moves)
    return message("As few moves, and quicker. Your turn!");
  const places = { moves: theirs.moves };
  // Translators: a reply to a friend who won in so many moves.
  if (ahead > 0) return message("That beats your %(moves)s. Your turn!", places);
  // Translators: a reply to a friend who won in so many moves.
  return message("Your %(moves)s stands. Well played!", places);
}
