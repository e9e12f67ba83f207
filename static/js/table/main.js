// The table page. It makes the board and the session, joins them, and binds the rest around them.

import { createBoard } from "../board/board.js";
import { afterThisFrame } from "../board/motion.js";
import { readTable } from "../board/read.js";
import { all, one } from "../lib/dom.js";
import { optionsToldBy } from "../lib/options.js";
import { onTrouble } from "../lib/storage.js";
import { createClock } from "../model/clock.js";
import { createSession } from "../model/session.js";
import { openSlot } from "../records/saved-games.js";
import { bindAccount } from "../widgets/account.js";
import { bindUnsentGames } from "../widgets/unsent-games.js";
import { bindAutoPlay } from "./auto-play.js";
import { bindChallenge } from "./challenge.js";
import { bindCoachBox } from "./coach-box.js";
import { bindCoachMarks } from "./coach-marks.js";
import { bindReviewLink } from "./review-link.js";
import { guardEndings } from "./confirm-dialog.js";
import { bindControls } from "./controls.js";
import { runTables } from "./dealer.js";
import { bindDialogs } from "./dialogs.js";
import { bindFigures } from "./figures.js";
import { bindFullScreen } from "./full-screen.js";
import { bindKeys } from "./keys.js";
import { bindConnection } from "./connection.js";
import { createNotices } from "./notices.js";
import { bindNewGame } from "./new-game.js";
import { keepForOffline } from "./offline.js";
import { bindPanels } from "./panels.js";
import { showRace } from "./race.js";
import { bindRank } from "./rank.js";
import { createRequest } from "./request.js";
import { bindResult } from "./result.js";
import { bindDaily } from "./daily.js";
import { bindSettings } from "./settings.js";
import { bindSharing } from "./sharing.js";
import { bindSounds } from "./sounds.js";
import { bindSpeech } from "./speech.js";
import { bindReveal, startGame } from "./start.js";
import { bindTakeBack } from "./take-back.js";
import { behindTheCards } from "./deferred-updates.js";

/** That of the table on show, for tests to play. @type {import("../model/session.js").Session} */
let playing;
export { playing as session };

runTables(startTable);

/**
 * It runs again for each deal. See lib/page-life.js for how the last table's scripts are stopped.
 * @param {import("./dealer.js").Deal} deal
 */
function startTable(deal) {
  const root = document.documentElement;
  /** @type {HTMLFormElement} */
  const form = one("#play");
  const table = one("#table");
  const dealt = readTable(table, form.dataset);
  const options = optionsToldBy(form);
  const settings = bindSettings();
  const notices = createNotices();
  const limitMs = Number(form.dataset.limitMs) || 0;
  // `performance.now` stops while a phone sleeps, and a Speed run's clock must not.
  const clock = createClock(limitMs, () => (limitMs ? Date.now() : performance.now()));
  const slot = openSlot(root.dataset.slot ?? "", { ...form.dataset });

  /** @type {import("../board/board.js").Board} */
  const board = createBoard(one(".board", table), {
    layout: dealt.layout,
    onAction: (action) => session.send(action),
    takesMoves: () => session.takesMoves(),
    tapSelects: () => settings.tap === "select",
    announce: notices.announce,
    explain: (text) => notices.remark(text, { seconds: 3 }),
  });

  const session = createSession(dealt, {
    clock,
    slot,
    post: createRequest(form, table, board, () => session.layout(), settings),
    afterThisFrame,
    wait: (ms) => new Promise((wake) => setTimeout(wake, ms)),
    isOnline: () => navigator.onLine,
    newId: () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0"),
  });
  playing = session;
  session.on("load", () => board.prepareForSwap(false));
  session.on("show", board.show);

  /** @type {import("./page.js").Page} */
  const page = {
    root,
    form,
    table,
    board,
    session: behindTheCards(session, board),
    clock,
    slot,
    notices,
    options,
    settings,
    deal,
  };

  // early/today.js is on its way to the right day's page.
  if ("leaving" in root.dataset) return page;
  bindAccount(notices.remark);
  bindReveal(page);
  bindSpeech(page);
  bindConnection(page);
  bindPanels(page);
  bindControls(page);
  guardEndings(page);
  bindTakeBack(page);
  bindKeys(page, bindDialogs(page), bindFullScreen(page));
  bindFigures(page);
  const theirs = bindChallenge(page);
  bindResult(page, theirs);
  bindSounds(page);
  bindAutoPlay(page);
  bindCoachBox(page);
  bindCoachMarks(page);
  bindReviewLink(page);
  bindSharing(page, theirs);
  bindRank(page);
  bindNewGame(page);
  bindDaily(page);
  startGame(page);
  bindUnsentGames({ playing: () => session.data().id, tell: notices.remark });
  keepForOffline(page);
  for (const { src } of /** @type {HTMLScriptElement[]} */ (all("#member")))
    void import(src).then((member) => member.bindTable(page, showRace));
  onTrouble((text) => notices.remark(text, { seconds: 20 }));
  return page;
}
