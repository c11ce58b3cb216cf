import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc finds names that are undefined, and knows each file's surroundings.
  { rules: { "no-undef": "off", eqeqeq: "error", curly: "error", "prefer-const": "error" } },
  // The page's scripts are joined into one, so each may use what another declares.
  {
    files: ["src/os/web/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
