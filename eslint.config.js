import js from "@eslint/js";
import globals from "globals";

// Each folder, and the folders that it may import from. A page's folder may import from any of these.
const LAYERS = {
  lib: [],
  model: ["lib"],
  records: ["model", "lib"],
  board: ["model", "lib"],
  viewer: ["board", "model", "lib"],
  widgets: ["board", "records", "model", "lib"],
};

const importsOnly = (folders) => ({
  "no-restricted-imports": [
    "error",
    {
      patterns: [
        { regex: `^\\.\\./(?!(${folders.join("|")})/)`, message: "That is not a lower layer." },
      ],
    },
  ],
});

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  {
    files: ["static/js/**"],
    ignores: ["**/main.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Program > :not(:declaration)",
          message:
            "Importing a module does nothing by itself. Export a function for main.js to call.",
        },
      ],
    },
  },
  { files: ["static/js/**"], rules: importsOnly(Object.keys(LAYERS)) },
  ...Object.entries(LAYERS).map(([folder, lower]) => ({
    files: [`static/js/${folder}/**`],
    rules: importsOnly(lower),
  })),
  {
    files: ["static/js/{model,records}/**"],
    rules: { "no-restricted-globals": ["error", "document", "window", "location", "htmx"] },
  },
  { files: ["*.js", "tests/**"], languageOptions: { globals: globals.node } },
];
