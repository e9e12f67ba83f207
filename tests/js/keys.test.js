import assert from "node:assert/strict";
import test from "node:test";
import { keyOf } from "../../static/js/lib/keys.js";

const SHIFT = true;
const LAYOUTS = {
  US: [
    ["d", "KeyD", "d"],
    ["Z", "KeyZ", "z", SHIFT],
    ["?", "Slash", "?", SHIFT],
    ["!", "Digit1", "!", SHIFT],
    ["3", "Numpad3", "3"],
    ["ArrowLeft", "ArrowLeft", "arrowleft"],
    ["d", "", "d"],
  ],
  Russian: [
    ["в", "KeyD", "d"],
    ["Я", "KeyZ", "z", SHIFT],
    ["?", "Digit7", "?", SHIFT],
    [",", "Slash", "?", SHIFT],
    ["ж", "Semicolon", "ж"],
  ],
  Greek: [["θ", "KeyU", "u"]],
  Hebrew: [["י", "KeyH", "h"]],
  Arabic: [
    ["لا", "KeyB", "b"],
    ["؟", "Slash", "?", SHIFT],
    ["٣", "Digit3", "3"],
  ],
  Thai: [["ี", "KeyU", "u"]],
  AZERTY: [
    ["a", "KeyQ", "a"],
    ["w", "KeyZ", "w"],
    [",", "KeyM", ","],
    ["?", "KeyM", "?", SHIFT],
    ["§", "Slash", "§", SHIFT],
    ["é", "Digit2", "2"],
    ["(", "Digit5", "5"],
    ["5", "Digit5", "5", SHIFT],
  ],
  Dvorak: [
    ["d", "KeyH", "d"],
    [";", "KeyZ", ";"],
    ["Z", "Slash", "z", SHIFT],
  ],
  "Turkish F": [["ü", "KeyG", "ü"]],
};

for (const [layout, presses] of Object.entries(LAYOUTS)) {
  test(`the keys of the ${layout} layout`, () => {
    for (const [key, code, meant, shiftKey = false] of presses)
      assert.equal(keyOf({ key, code, shiftKey }), meant, `${key} at ${code}`);
  });
}
