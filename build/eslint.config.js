import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the module's root, where `make lint` runs.
export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["public/js/*.js"],
    languageOptions: { ecmaVersion: 2022 }, // Later syntax is not in Safari 16.2. build/compat checks the rest.
  },
  {
    files: ["public/js/boot.js"],
    languageOptions: { globals: { ...globals.browser, Go: "readonly", build: "readonly", fs: "readonly", quartetHost: "readonly" } },
  },
  {
    files: ["public/js/early.js", "public/js/prerendered.js"],
    languageOptions: { globals: { ...globals.browser, quartet: "readonly", quartetHost: "readonly", texts: "readonly" } },
  },
  {
    files: ["public/js/outdated.js"],
    languageOptions: { ecmaVersion: 2015, globals: { ...globals.browser, tooOld: "readonly" } },
  },
  {
    files: ["public/js/worker.js"],
    languageOptions: { globals: { ...globals.worker, Go: "readonly", assets: "readonly" } },
  },
  {
    files: ["public/js/sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, release: "readonly" } },
  },
  {
    files: ["build/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, quartet: "readonly", quartetHost: "readonly" } },
  },
];
