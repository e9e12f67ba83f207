// The name that the player's challenges carry. It is asked for once.

import { byId, one } from "../lib/dom.js";
import { signedInAccount } from "../lib/signed-in.js";
import { forAccount, KEYS } from "../lib/storage-keys.js";
import { read, write } from "../lib/storage.js";
import { message } from "../lib/words.js";
import { plainName } from "../model/challenge.js";
import { addresses } from "./offline.js";

const key = () => forAccount(KEYS.name, signedInAccount());

/** @returns {string | null} null until the player has been asked */
export const chosenName = () => read(key())?.toString() ?? null;

/**
 * @param {(name: string) => void} then runs within the player's gesture, which sharing needs
 */
export function askName(then) {
  /** @type {HTMLInputElement} */
  const field = one("#own-name input");
  field.value = chosenName() ?? field.value;
  one("#own-name form:last-child").onsubmit = () => {
    /** @type {HTMLDialogElement} */ (byId("own-name")).close();
    write(key(), plainName(field.value));
    then(plainName(field.value));
  };
  /** @type {HTMLDialogElement} */ (byId("own-name")).showModal();
}

/**
 * The form for a new group, filled in for these two.
 * @param {{ name: string }} friend
 */
export function groupWith(friend) {
  const [mine, { draw = "" }] = [chosenName(), byId("play").dataset];
  const isNamed = mine && friend.name !== message("Your friend");
  // Translators: a proposed name for a group of two. `one` and `other` are the players' names.
  const name = isNamed ? message("%(one)s and %(other)s", { one: mine, other: friend.name }) : "";
  return `${addresses().groups}?${new URLSearchParams({ draw, name })}`;
}
