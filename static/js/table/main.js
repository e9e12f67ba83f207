// The table page. It makes the board and the session, joins them, and binds the rest around them.

import { createBoard } from "../board/board.js";
import { one } from "../lib/dom.js";
import { onTrouble } from "../lib/storage.js";
import { createClock } from "../model/clock.js";
import { createSession } from "../model/session.js";
import { keepRecord } from "../records/from-table.js";
import { openSlot } from "../records/saved-games.js";
import { bindAccount } from "../widgets/account.js";
import { followCalendar } from "../widgets/calendar-day.js";
import { bindAutoPlay } from "./auto-play.js";
import { bindCoach } from "./coach.js";
import { bindControls } from "./controls.js";
import { bindDialogs } from "./dialogs.js";
import { bindFigures } from "./figures.js";
import { bindFullScreen } from "./full-screen.js";
import { bindKeys } from "./keys.js";
import { createMessages } from "./messages.js";
import { bindRank } from "./rank.js";
import { afterThisFrame, createRequest, readTable } from "./request.js";
import { bindResult } from "./result.js";
import { bindSettings } from "./settings.js";
import { bindSharing } from "./sharing.js";
import { bindSounds } from "./sounds.js";
import { startGame } from "./start.js";

const root = document.documentElement;
/** @type {HTMLFormElement} */
const form = one("#play");
const table = one("#table");
const dealt = readTable(table, form);
const settings = bindSettings();
const messages = createMessages();
const clock = createClock(Number(form.dataset.limitMs) || 0, () => performance.now());
const slot = openSlot(root.dataset.slot ?? "", { url: form.dataset.url, name: form.dataset.name });

/** @type {import("../board/board.js").Board} */
const board = createBoard(one(".board", table), {
  layout: dealt.layout,
  onAction: (action) => session.send(action),
  takesMoves: () => session.takesMoves(),
  tapSelects: () => settings.tap === "select",
  announce: messages.announce,
  explain: (text) => messages.remark(text, { seconds: 3 }),
});

export const session = createSession(dealt, {
  clock,
  slot,
  post: createRequest(form, table, board),
  keepRecord: (answered, earlier) => keepRecord(answered, form.dataset, earlier),
  afterThisFrame,
  tell: messages.remark,
});
session.on("show", board.show);
session.on("answer", () => messages.announce(table.dataset.said));

/** @type {import("./page.js").Page} */
const page = { root, form, table, board, session, clock, slot, messages, settings };

// Unless early.js is already on its way to the right day's page.
if (!("leaving" in root.dataset)) {
  bindAccount();
  bindControls(page);
  bindKeys(page, bindDialogs(page), bindFullScreen(page));
  bindFigures(page);
  bindResult(page);
  bindSounds(page);
  bindAutoPlay(page);
  bindCoach(page);
  bindSharing(page);
  bindRank(page);
  followCalendar();
  startGame(page);
  onTrouble((message) => messages.remark(message, { seconds: 20 }));
}
