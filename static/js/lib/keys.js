// Which shortcut a key press means, on any keyboard layout.

// A key that types two letters, as the Arabic B does, may have no name.
const OF_ANOTHER_SCRIPT = /^((?!\p{Script=Latin})[\p{Letter}\p{Mark}]|(Unidentified)?$)/u;
// What the place of "?" types in Arabic and in Russian.
const AT_QUESTION_MARK = ["؟", ","];

/**
 * The key's name in lower case. A Latin letter counts as itself wherever it lies, and a letter of
 * another script as the US key in its place. The top row is digits, though AZERTY types signs there.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 */
export function keyOf({ key, code, shiftKey }) {
  const isForeign = OF_ANOTHER_SCRIPT.test(key);
  if (shiftKey && code === "Slash" && (isForeign || AT_QUESTION_MARK.includes(key))) return "?";
  const goesByPlace = code.startsWith("Digit") ? !shiftKey : isForeign && code.startsWith("Key");
  return (goesByPlace ? code.slice(-1) : key).toLowerCase();
}
