// Runs a page's syncs one at a time, tries again after a failure, and says what is wrong.

import { cookie } from "../lib/cookies.js";
import { all, html, setText } from "../lib/dom.js";
import { signedInAccount } from "../lib/signed-in.js";
import { COOKIES, KEYS, splitAccount } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { everybodysGames } from "../records/saved-games.js";
import { unsentRecords } from "../records/sync.js";

/** @import { Connection, Trouble } from "../records/exchange.js" */
/** @typedef {(text: string, options?: { seconds?: number, label?: string, act?: () => void }) => void} Remark */

const RETRY_MS = 60_000;
const SIGN_IN = message("Sign in");

/** By the name of the sync. @type {Map<string, Trouble | null>} */
const troubles = new Map();
/** @type {Remark | undefined} */
let remark;
let told = "";

/** @param {Remark} [tables] a table has no room for a standing note, and shows a passing line */
export const tellBy = (tables) => void (remark = tables);

/**
 * @param {string} name the end of an address beside the sync's
 * @returns {Connection}
 */
export function connectionTo(name) {
  const { csrf = "", syncUrl = "" } = document.body.dataset;
  const url = `${new URL(name, new URL(syncUrl, location.href))}`;
  // Signing in again in another tab changes the token.
  return { account: signedInAccount(), csrf: cookie(COOKIES.csrf) || csrf, url };
}

/**
 * @param {"records" | "puzzles" | "summaries"} name the end of its address
 * @param {(connection: Connection) => Promise<Trouble | null>} sync
 * @returns {() => Promise<Trouble | null>}
 */
export function createSync(name, sync) {
  /** @type {Promise<Trouble | null>} */
  let queue = Promise.resolve(null);
  let retry = 0;

  async function run() {
    const account = signedInAccount();
    if (!account) return null;
    const trouble = await sync(connectionTo(name));
    clearTimeout(retry);
    if (trouble && trouble.kind !== "signed-out") retry = setTimeout(inTurn, RETRY_MS);
    troubles.set(name, trouble);
    showState(account);
    return trouble;
  }

  const inTurn = () => (queue = queue.then(run));
  return inTurn;
}

/** @param {string} name */
export const hasFailed = (name) => Boolean(troubles.get(name));

/** @param {string} account */
function showState(account) {
  const trouble = [...troubles.values()].find(Boolean);
  const isSignedOut = trouble?.kind === "signed-out";
  const text = isSignedOut ? signedOutWords(account) : (trouble?.text ?? "");
  for (const link of all("[data-account-link]")) {
    setText(link, isSignedOut ? SIGN_IN : message("Account"));
    link.setAttribute("href", isSignedOut ? signInUrl() : (link.dataset.accountLink ?? ""));
  }
  const state = document.getElementById("sync-state");
  if (state) state.textContent = isSignedOut ? "" : text || message("This browser is up to date.");
  // A table says by itself that its connection is down, and a game under way can wait.
  const canWait = () =>
    !navigator.onLine || unsentRecords(account).every(({ result }) => result === "playing");
  if (remark && trouble?.kind === "no-answer" && canWait()) return;
  tell(state && !isSignedOut ? "" : text, isSignedOut);
}

/** Remember who is signed in, so that a guest's page can say when that has ended. */
export function followSession() {
  const { copy, slot } = document.documentElement.dataset;
  const [account, last] = [signedInAccount(), read(KEYS.lastSignedIn)];
  // A kept copy does not know who is signed in now.
  if (account) return void (copy === undefined && write(KEYS.lastSignedIn, { account }));
  if (typeof last?.account !== "string") return;
  const isHere = (/** @type {{ key: import("../lib/storage-keys.js").Key }} */ { key }) =>
    splitAccount(key).guests === KEYS.game(slot ?? "");
  const seemsGone = waitingGames(last.account).some(isHere) && !waitingGames().some(isHere);
  if (last.isTold && !seemsGone) return;
  write(KEYS.lastSignedIn, { account: last.account, isTold: true });
  tell(signedOutWords(last.account), true);
}

/** @param {boolean} leavesNoTrace */
export function noteSigningOut(leavesNoTrace) {
  write(KEYS.lastSignedIn, leavesNoTrace ? null : { account: signedInAccount(), isTold: true });
}

/** @param {string} [account] none for the guest */
const waitingGames = (account) =>
  everybodysGames().filter(
    ({ key, record, over }) => splitAccount(key).account === account && record && !over,
  );

/** @param {string} account */
const signedOutWords = (account) =>
  waitingGames(account).length
    ? message("You are signed out. Your game is waiting.")
    : message("You are signed out. Sign in again to keep your games in your account.");

function signInUrl() {
  const next = location.pathname + location.search;
  return `${document.body.dataset.signInUrl}?${new URLSearchParams({ next })}`;
}

/**
 * @param {string} text empty when all is well again
 * @param {boolean} offersSignIn
 */
function tell(text, offersSignIn) {
  if (text === told) return;
  told = text;
  if (remark) {
    const offer = offersSignIn && { label: SIGN_IN, act: () => location.assign(signInUrl()) };
    return void (text && remark(text, { seconds: 20, ...offer }));
  }
  document.getElementById("sync-trouble")?.remove();
  if (!text) return;
  const note = html("p", { id: "sync-trouble", class: "note", role: "alert" }, text, " ");
  if (offersSignIn) note.append(html("a", { href: signInUrl() }, SIGN_IN));
  (document.querySelector("main > .page") ?? document.querySelector("main"))?.prepend(note);
}
