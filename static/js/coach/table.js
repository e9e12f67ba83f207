// Has the table mark a game before its review or solution opens.

import { read, write } from "../storage.js";
import { form, one, root, table } from "../table/page.js";
import { ask, onAnswer, send } from "../table/session.js";

const REMEMBERED = 400;
// A daily's date or a link's cards. Other pages never deal the same cards twice.
const cards = root.dataset.slot?.match(/^[\d-]+|^link-\w+/)?.[0];
const studied = () => [read("studied") ?? []].flat();
let leaving = false;
let told = "";

form.addEventListener("submit", async (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (leaving || !button?.value.startsWith("study:")) return;
  event.preventDefault();
  if (!(await ask(button.value)).study) return;
  if (cards) write("studied", [...new Set([...studied(), cards])].slice(-REMEMBERED));
  leaving = true;
  // The answer may have replaced a button of the result card. The menu has its twin.
  const twin = one(`#menu [value="${button.value}"]`);
  /** @type {HTMLFormElement} */ (form).requestSubmit(twin);
  leaving = false;
});

onAnswer(() => {
  const { id = "", ms, status, assisted } = table.dataset;
  if (told === id || !ms || status !== "playing" || assisted !== undefined) return;
  told = id;
  if (studied().includes(cards)) send("studied");
});
