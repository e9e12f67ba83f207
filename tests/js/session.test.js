// Two tabs play one saved game at random, through lost and late answers, reloads and outages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createClock } from "../../static/js/model/clock.js";
import { movableCards, moveTo, PILES } from "../../static/js/model/layout.js";
import { predict } from "../../static/js/model/predict.js";
import { createSession } from "../../static/js/model/session.js";
import { targetsOf } from "../../static/js/model/spots.js";
import { openSlot } from "../../static/js/records/saved-games.js";
import { allRecords } from "../../static/js/records/store.js";
import { sendUnsent, unsentGames } from "../../static/js/records/unsent-games.js";
import { cases } from "./cases.js";

const RUNS = Number(process.env.RUNS ?? 300);
/** No answer, and each error of the site that may pass. */
const PASSING_ERRORS = [0, 0, 0, 408, 429, 500, 500, 503];
const tick = () => new Promise((wake) => setImmediate(wake));

function dice(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) =>
    Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  return { below, pick: (list) => list[below(list.length)] };
}

function emptyStorage() {
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => (localStorage[key] = value),
    removeItem: (key) => delete localStorage[key],
  };
  globalThis.localStorage = Object.create(methods);
}

/** Stands in for the site, by the rules that rules.test.js checks. It keeps nothing either. */
function fakeServer(start, isOpen) {
  function tableOf(state) {
    const { id, log, layout } = state;
    const shows = (pile, i) => isOpen || (pile !== "stock" && i >= (layout.hidden[pile] ?? 0));
    const piles = Object.fromEntries(
      PILES.map((pile) => [
        pile,
        layout.piles[pile].map((card, i) => (shows(pile, i) ? card : null)),
      ]),
    );
    const status = layout.ending ? "lost" : "playing";
    const data = {
      id,
      revision: `${log.length}`,
      status,
      moves: `${layout.moves}`,
      score: "0",
      steps: "",
    };
    return {
      sealed: JSON.stringify(state),
      layout: { ...layout, piles, deal: isOpen ? layout.deal : undefined },
      data: layout.begun ? { ...data, ms: "1" } : data,
    };
  }
  function answer(sealed, actions) {
    let state = JSON.parse(sealed);
    for (const [action] of actions.map((word) => word.split("@"))) {
      const layout = predict(state.layout, action);
      if (action.startsWith("restart:")) state = { id: action.slice(8), log: [], layout: start };
      else if (layout) state = { ...state, layout, log: [...state.log, action] };
    }
    return tableOf(state);
  }
  return { answer, deal: (id) => tableOf({ id, log: [], layout: start }) };
}

async function run(seed) {
  emptyStorage();
  const { below, pick } = dice(seed);
  const { told, opening } = pick(cases.options);
  const server = fakeServer(opening, seed % 3 > 0);
  let [ids, isDown, wasTold] = [0, false, false];
  const newId = () => `${++ids}`.padStart(16, "0");
  /** For each game, the moves that were shown, and the longest log that the server has made. */
  const [shown, logged] = [{}, {}];
  const answer = (sealed, actions) => {
    const table = server.answer(sealed, actions);
    const { id, log } = JSON.parse(table.sealed);
    if (log.length >= (logged[id]?.length ?? 0)) logged[id] = log;
    return table;
  };

  function openTab() {
    const tab = { frames: [], timers: [], requests: [], effects: 0 };
    const later = (list) => () => new Promise((resolve) => list.push(resolve));
    const slot = openSlot("random", { ...told, kind: "random" });
    tab.session = createSession(server.deal(newId()), {
      clock: createClock(Number(told.limitMs), () => 0),
      slot,
      post: (sealed, actions, swap) =>
        new Promise((done) => tab.requests.push({ sealed, actions, swap, done })),
      afterThisFrame: later(tab.frames),
      wait: later(tab.timers),
      isOnline: () => true,
      newId,
    });
    tab.session.on(
      "play",
      (action) => (tab.effects++, (shown[tab.session.data().id] ??= []).push(action)),
    );
    tab.session.on("rejected", () => tab.effects++);
    tab.session.on("load", () => tab.effects++);
    tab.session.on("trouble", (trouble) => (tab.effects++, (wasTold ||= trouble === "taken-back")));
    if (slot.read()) (tab.session.resume(slot.read()), tab.session.takeOver());
    else tab.session.begin({ isCopy: seed % 2 === 0 });
    return tab;
  }

  async function wake(list) {
    for (const sleeper of list.splice(0)) sleeper();
    await tick();
  }

  async function deliver(tab, isLost) {
    const { sealed, actions, swap, done } = tab.requests.shift() ?? {};
    if (!done) return;
    const table = !isDown && answer(sealed, actions);
    if (table && !isLost && swap.before(table)) swap.after();
    done({ status: table && !isLost ? 200 : pick(PASSING_ERRORS), text: "" });
    await tick();
  }

  async function giveInput(tab) {
    const layout = tab.session.layout();
    const cards = PILES.flatMap((pile) => movableCards(layout, pile));
    const moves = cards.flatMap((card) =>
      targetsOf(layout, card).map((pile) => moveTo(card, pile)),
    );
    const rare = ["pause", "give-up", "hint", "KS-F", ...(layout.deal ? ["restart"] : [])];
    const usual = [...moves, ...moves, "draw", "draw", "draw", "redeal", "undo", "undo", "redo"];
    const action = layout.paused ? "resume" : pick(below(25) ? usual : rare);
    const before = tab.effects;
    let isWaiting = true;
    void tab.session.ask(action).then(() => (isWaiting = false));
    await tick();
    assert.ok(tab.effects > before || isWaiting, `${action} had no effect, and was not refused`);
    // Nobody is quick enough to reach another tab within a frame, but a script may be.
    if (below(150)) await wake(tab.frames);
  }

  const sendLeftovers = async () => {
    const post = async (sealed, actions) => answer(sealed, actions);
    const sender = { post, onRefused: () => (wasTold = true) };
    for (const key of unsentGames()) await sendUnsent(key, sender);
  };

  const tabs = [openTab(), openTab()];
  let front = 0;
  for (let step = 0; step < 120; step++) {
    const [tab, which, roll] = [pick(tabs), below(2), below(100)];
    if (roll < 40) await giveInput(tabs[front]);
    else if (roll < 62) await deliver(tab, below(4) === 0);
    else if (roll < 74) await wake(pick([tab.timers, tab.frames]));
    else if (roll < 80) tab.session.catchUp();
    else if (roll < 85) front = which;
    else if (roll < 90)
      (tabs[front].session.leave(false), tabs[(front = which)].session.takeOver());
    else if (roll < 95) isDown = !isDown;
    else if (roll < 97) isDown || (await sendLeftovers());
    else {
      // A reload, or a crash after the frame. A request that was on its way may still arrive.
      if (below(3)) tabs[which].session.leave(true);
      else await wake(tabs[which].frames);
      for (const { sealed, actions } of tabs[which].requests) if (!isDown) answer(sealed, actions);
      tabs[which] = openTab();
    }
  }

  isDown = false;
  for (const tab of tabs) await wake(tab.frames);
  tabs[front].session.takeOver();
  for (let round = 0; round < 30; round++) {
    for (const tab of tabs) {
      await wake(tab.frames);
      await wake(tab.timers);
      await deliver(tab, false);
      tab.session.catchUp();
    }
  }
  await sendLeftovers();
  assert.ok(
    tabs.every(({ session }) => session.isSettled()),
    `run ${seed} never settled`,
  );
  if (wasTold) return 0;
  for (const [id, actions] of Object.entries(shown))
    assert.deepEqual(logged[id], actions, `run ${seed}`);
  assert.deepEqual(tabs[0].session.layout().steps, tabs[1].session.layout().steps);
  assert.ok(allRecords().filter(({ result }) => result === "playing").length <= 1, `run ${seed}`);
  return Object.values(shown).flat().length;
}

test("every move shown is kept, once and in order, or the player is told", async () => {
  const kept = [];
  for (let seed = 1; seed <= RUNS; seed++) kept.push(await run(seed));
  assert.ok(kept.filter(Boolean).length > 0.9 * RUNS, "too many runs lost a move");
  assert.ok(kept.reduce((sum, moves) => sum + moves) > 15 * RUNS);
});
