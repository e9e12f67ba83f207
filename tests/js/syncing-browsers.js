// Browsers for tests/site/players/test_converging.py, which is their network and their player.
// Each line in is a command, and each line out its answer.

import { createInterface } from "node:readline";
import { claim } from "../../static/js/records/ledger.js";
import { notesOf, putNote } from "../../static/js/records/puzzle-notes.js";
import {
  finishedGames,
  importRecords,
  resetAccount,
  resetOutsideAccounts,
} from "../../static/js/records/reset.js";
import { allRecords, putRecord, reopenRecord } from "../../static/js/records/store.js";
import {
  checkedSummaries,
  putSummaries,
  summariesOf,
  withRoomKept,
} from "../../static/js/records/summaries.js";
import { syncSummaries } from "../../static/js/records/summary-sync.js";
import { syncNotes, syncRecords } from "../../static/js/records/sync.js";
import * as first from "../samples/sync-scripts-1.js";

const METHODS = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
const storages = {};
const requests = [];
let reply;

globalThis.location = { href: "http://site.test/" };
globalThis.fetch = (url, { body }) =>
  new Promise((resolve, reject) => {
    const number = requests.push({ resolve, reject }) - 1;
    reply({ number, path: new URL(url, location.href).pathname, body });
  });

const SYNCS = {
  records: (account) => syncRecords({ account, url: "/accounts/records" }),
  notes: (account) => syncNotes({ account, url: "/accounts/puzzles" }),
  summaries: (account) =>
    syncSummaries({ account, url: "/accounts/summaries" }, { account, url: "/accounts/records" }),
  reset: (account) => resetAccount({ account, url: "/accounts/reset-statistics" }),
  "first records": (account) => first.sync({ account, url: "/accounts/records" }),
  "first notes": first.syncPuzzles,
};

const COMMANDS = {
  play: (account, record) => (
    putRecord(record),
    account && claim(account, [record.id]),
    reply(null)
  ),
  reopen: (account, id) => (reopenRecord(id), claim(account, [id]), reply(null)),
  import(_, records, summaries = []) {
    const { added, updated, known } = withRoomKept(checkedSummaries(summaries), () =>
      importRecords(records),
    );
    reply({ added, updated, known });
  },
  summary: (_, summary) => (putSummaries([summary]), reply(null)),
  summaries: () => reply(summariesOf(allRecords())),
  "reset as a guest": () => (resetOutsideAccounts(finishedGames().cleared), reply(null)),
  note: (account, note) => (putNote(account, note), reply(null)),
  sync: (account, name) => SYNCS[name](account).then(() => reply(null)),
  answer: (_, number, text, status, headers) =>
    requests[number].resolve(new Response(text, { status, headers })),
  lose: (_, number) => requests[number].reject(new TypeError("Failed to fetch")),
  look: (account) => reply({ records: allRecords(), notes: notesOf(account) }),
  storage: (_, changes) => reply(Object.assign(localStorage, changes)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [browser, account, now, command, ...values] = JSON.parse(line);
  Date.now = () => now;
  globalThis.localStorage = storages[browser] ??= Object.create(METHODS);
  globalThis.document = {
    documentElement: { dataset: { player: account } },
    body: { dataset: { account, syncUrl: "/accounts/records" } },
  };
  const answer = await new Promise((resolve) => {
    reply = resolve;
    COMMANDS[command](account, ...values);
  });
  console.log(JSON.stringify(answer));
}
