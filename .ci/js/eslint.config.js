import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/samples/**", ".venv/**"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-implied-eval": "error",
      "no-eval": "error",
    },
  },
  { files: ["pbem/board/toolchain/*.js"], languageOptions: { globals: globals.node } },
];
