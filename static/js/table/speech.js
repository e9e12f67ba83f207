// Tells a screen reader of each move as it is made, and then whatever the server has to add.

import { describe } from "../model/speech.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function bindSpeech({ table, session, notices }) {
  /** Sentences that the server will send too. @type {string[]} */
  let spoken = [];

  session.on("play", (action, before, after) => {
    const sentence = describe(action, before, after);
    spoken.push(sentence);
    notices.announce(sentence);
  });
  session.on("answer", ({ restored }) => {
    const news = spoken.reduce(
      (said, sentence) => said.replace(sentence, ""),
      table.dataset.said ?? "",
    );
    // Moves from before a reload are old news.
    const isOld = restored && !spoken.length && session.unsentMoves() > 0;
    if (!isOld) notices.announce(news.trim());
    if (!session.unsentMoves()) spoken = [];
  });
}
