import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { CACHES, COOKIES, KEYS, PREFIX } from "../../static/js/lib/storage-keys.js";

/** The text of each file under a folder, by its path from there. */
function filesIn(folder, ending) {
  const root = new URL(folder, import.meta.url);
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(ending));
  return paths.map((path) => [
    path.replaceAll("\\", "/"),
    readFileSync(new URL(path, root), "utf8"),
  ]);
}

const scripts = filesIn("../../static/js/", ".js").map(([path, text]) => [
  path,
  text.replace(/^\s*(\/\/|\* ).*$/gm, ""),
]);
const samples = filesIn("../samples/", ".json").map(([, text]) => JSON.parse(text));
const singleKeys = Object.values(KEYS).filter((key) => typeof key === "string");
const families = Object.values(KEYS).flatMap((key) => (typeof key === "string" ? [] : key()));

/** The scripts, other than those allowed, in which a pattern occurs. */
const holding = (pattern, ...allowed) =>
  scripts
    .filter(
      ([path, text]) => !["lib/storage-keys.js", ...allowed].includes(path) && pattern.test(text),
    )
    .map(([path, text]) => `${path}: ${pattern.exec(text)[0]}`);

test("no script spells a name under which the browser keeps something", () => {
  const starts = [CACHES.prefix, CACHES.index, ...families].join("|");
  assert.deepEqual(holding(new RegExp(`["'\`](${starts})(?! )`)), []);
  assert.deepEqual(holding(new RegExp(`\\b(read|keys|stored)\\(\\s*["'\`]`)), []);
  assert.deepEqual(holding(new RegExp(`\\b(write|remember)\\(.*"(${singleKeys.join("|")})"`)), []);
  assert.deepEqual(holding(/\b(setCookie|cookie)\((?!COOKIES\.)/, "lib/cookies.js"), []);
});

test("no script makes a key of its own, or stores past the functions that take only a key", () => {
  assert.deepEqual(holding(/@type \{[^}]*\bKey\} \*\/ \(/, "lib/storage.js"), []);
  assert.deepEqual(
    holding(/\b(localStorage|sessionStorage|indexedDB)\b/, "lib/storage.js", "early/stored.js"),
    [],
  );
  assert.deepEqual(holding(/document\.cookie\s*=/, "lib/cookies.js"), []);
});

test("each key has a frozen sample", () => {
  const frozen = samples.flatMap((sample) => Object.keys(sample.storage ?? sample));
  const lacking = [
    ...singleKeys.filter((key) => !frozen.includes(PREFIX + key)),
    ...families.filter((start) => !frozen.some((key) => key.startsWith(PREFIX + start))),
  ];
  assert.deepEqual(lacking, []);
});

test("each cookie has a frozen sample, and so has the service worker's cache", () => {
  const cookies = samples.flatMap((sample) => Object.keys(sample.cookies ?? {}));
  for (const name of Object.values(COOKIES)) assert.ok(cookies.includes(name), name);
  const caches = samples.flatMap((sample) => Object.entries(sample.caches ?? {}));
  assert.ok(caches.some(([name, kept]) => name.startsWith(CACHES.prefix) && CACHES.index in kept));
});
