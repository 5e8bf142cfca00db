import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { importConfigs } from "./eslint.imports.js";
import { supportedApis } from "./scripts/compat/lint-rule.js";

export default defineConfig(
  globalIgnores(["data", "dist", "test-results", "**/generated", "**/*.generated.ts"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ["error", "smart"] } },
  {
    files: ["tests/**"],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: { ...globals.browser, NodeJS: false, RequestInit: false } },
    rules: {
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      // No type checker reads the tests.
      "no-undef": "error",
    },
  },
  {
    files: ["tests/e2e/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "tap", message: "Touch with tests/support/browser/touch.ts." },
      ],
    },
  },
  {
    files: ["{server,web,prisma,scripts}/**/*.{js,ts,tsx}", "codegen.ts"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "no-irregular-whitespace": ["error", { skipStrings: true, skipTemplates: true }],
    },
  },
  {
    files: ["{server,web}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-properties": [
        "error",
        { object: "process", property: "env", message: "Read settings from platform/config." },
      ],
    },
  },
  { files: ["server/platform/config.ts"], rules: { "no-restricted-properties": "off" } },
  {
    files: ["web/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            "ImportDeclaration[source.value='@chakra-ui/react'] > [imported.name=/^(chakra|Box)$/]",
            "JSXAttribute[name.name='asChild']",
          ].join(),
          message: "Styled elements come from web/ui/styled.tsx, and have no asChild.",
        },
      ],
    },
  },
  {
    files: ["{web,server/domain}/**/*.{ts,tsx}"],
    plugins: { browsers: { rules: { "supported-apis": supportedApis } } },
    rules: { "browsers/supported-apis": "error" },
  },
  importConfigs,
);
