import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/"] },
  js.configs.recommended,
  { rules: { curly: ["error", "multi-line"] } },
  { languageOptions: { globals: globals.browser } },
  { files: ["e2e/*.js"], languageOptions: { globals: globals.node } },
];
