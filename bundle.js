// Builds static/bundles/: each page's script, the shared styles, the table's, and htmx.
// With --check it only compares.
// The bundles are committed, so that running the site needs no Node.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";
import { markMessages, withMessagesListed } from "./bundle-messages.js";

const OUT = "static/bundles";

const entryPoints = readdirSync("static/js")
  .map((page) => ({ in: `static/js/${page}/main.js`, out: page }))
  .filter((entry) => existsSync(entry.in))
  .concat({ in: "static/js/table/main.js", out: "table-signed-in" })
  .concat(
    ["site", "table-page", "translated", "right-to-left"].map((out) => ({
      in: `static/css/${out}.css`,
      out,
    })),
  );

const settings = {
  outdir: OUT,
  bundle: true,
  external: ["*.woff2"],
  minify: true,
  charset: "utf8",
  lineLimit: 4000,
  banner: {
    css: "/* Built from static/css/ by `npm run build`. */",
  },
  write: false,
};
// The early script blocks the first paint, which a module cannot. Its names must not become global.
const formatOf = ({ out }) => (out === "early" ? "iife" : "esm");
// A first visit is a guest's, so that table leaves out all that only an account needs.
const asGuest = {
  name: "guest",
  setup: ({ onLoad }) =>
    onLoad({ filter: /signed-in\.js$/ }, () => ({
      contents: 'export const signedInAccount = () => "";',
    })),
};
const builds = await Promise.all(
  entryPoints.map((entry) => {
    const plugins = entry.out === "table" ? [asGuest, markMessages] : [markMessages];
    return build({ ...settings, entryPoints: [entry], format: formatOf(entry), plugins });
  }),
);
// Terser inlines and drops what esbuild leaves, which makes a script about 6% smaller.
async function tightened({ path, text }) {
  if (!path.endsWith(".js")) return { path, text };
  const preamble = "// Built from static/js/ by `npm run build`. Do not edit.";
  const options = { module: !path.endsWith("early.js"), ecma: 2020, compress: { passes: 2 } };
  const { code } = await minify(text, { ...options, format: { preamble, max_line_len: 4000 } });
  return { path, text: withMessagesListed(code) };
}
const outputFiles = await Promise.all(builds.flatMap((built) => built.outputFiles).map(tightened));
outputFiles.push({
  path: `${OUT}/htmx.js`,
  text: readFileSync("node_modules/htmx.org/dist/htmx.min.js", "utf8"),
});

if (process.argv.includes("--check")) {
  const isBuilt = ({ path, text }) => existsSync(path) && readFileSync(path, "utf8") === text;
  if (!outputFiles.every(isBuilt) || readdirSync(OUT).length !== outputFiles.length) {
    console.error(`${OUT} is out of date. Run \`npm run build\`.`);
    process.exit(1);
  }
} else {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT);
  for (const { path, text } of outputFiles) writeFileSync(path, text);
}
