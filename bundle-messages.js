// Gathers a bundle's messages into one line, which common/script_words.py replaces with their
// translations. Each call is given a marker first, so that only those left after minifying count.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const STRING = String.raw`\s*("(?:[^"\\]|\\.)*")`;
const ONE_STRING = new RegExp(String.raw`\bmessage\(${STRING}`, "g");
const TWO_STRINGS = new RegExp(String.raw`\b(plural|inContext)\(${STRING},${STRING}`, "g");
const IMPORT = `import * as marked from ${JSON.stringify(resolve("static/js/lib/words.js"))};`;

const marked = (call, entry) =>
  `/* @__PURE__ */ marked.${call}("WORDS.${Buffer.from(JSON.stringify(entry)).toString("hex")}"`;

function withMarkers(source) {
  const code = source
    .replace(ONE_STRING, (_, text) => marked("message", JSON.parse(text)))
    .replace(TWO_STRINGS, (_, call, first, second) => {
      const both = [JSON.parse(first), JSON.parse(second)];
      return call === "plural" ? `${marked(call, both)}, ""` : marked("message", both.join("\x04"));
    });
  return code === source ? source : code + IMPORT;
}

export const markMessages = {
  name: "messages",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: withMarkers(readFileSync(path, "utf8")),
    })),
};

export function withMessagesListed(code) {
  const entries = [];
  const listed = code.replace(/"WORDS\.(\w+)"/g, (_, hex) => {
    const entry = Buffer.from(hex, "hex").toString();
    if (!entries.includes(entry)) entries.push(entry);
    return `WORDS[${entries.indexOf(entry)}]`;
  });
  if (listed.includes("WORDS.")) throw new Error("A message was folded into another string.");
  return entries.length ? listed.replace("\n", () => `\nconst WORDS=[${entries}];\n`) : code;
}
