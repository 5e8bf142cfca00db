import { readdirSync } from "node:fs";
import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const features = readdirSync(new URL("web/features", import.meta.url));
const webBase = ["web/content", "web/ui", "web/lib", "web/locales", "server/domain"];
const serverBase = ["server/platform", "server/content", "server/domain"];

/** Imports run one way: each folder may import itself and the folders listed for it. */
const LAYERS = {
  "server/cli": ["server"],
  "server/http": ["server/graphql", "server/modules", ...serverBase],
  "server/graphql": ["server/modules", ...serverBase],
  "server/modules": ["server/graphql", ...serverBase],
  "server/platform": ["server/domain"],
  "server/content": ["server/domain"],
  "server/domain": [],
  "web/app": ["web", "server/domain"],
  ...Object.fromEntries(features.map((name) => [`web/features/${name}`, webBase])),
  "web/content": ["server/domain"],
  "web/service-worker": ["server/domain"],
  "web/ui": webBase,
  "web/lib": ["web/locales", "server/domain"],
};

/** Packages that a single file wraps, so that replacing one touches only that file. */
const WRAPPED_PACKAGES = {
  lucia: "server/modules/accounts/sessions/service.ts",
  "mapbox-gl": "web/ui/map/mapbox-engine.ts",
  "maplibre-gl": "web/ui/map/maplibre-engine.ts",
  sharp: "server/modules/photos/images.ts",
};

function importRules(folder, { mayImport = LAYERS[folder], unwrapped } = {}) {
  const allowed = [folder, ...mayImport];
  const patterns = [
    { regex: "^\\.\\./", message: "Reach another folder through #server/ or #web/." },
    {
      regex: `^#(?!package.json|(${allowed.join("|")})/)`,
      message: `This file may import from ${allowed.join(", ")}.`,
    },
    ...Object.entries(WRAPPED_PACKAGES)
      .filter(([name]) => name !== unwrapped)
      .map(([name, file]) => ({ regex: `^${name}(/|$)`, message: `Only ${file} uses ${name}.` })),
  ];
  return { "no-restricted-imports": ["error", { patterns }] };
}

export default defineConfig(
  globalIgnores(["data", "dist", "test-results", "**/generated", "**/*.generated.ts"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ["error", "smart"] } },
  {
    files: ["tests/**"],
    extends: [tseslint.configs.recommended],
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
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
  { files: ["web/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },

  Object.keys(LAYERS).map((folder) => ({ files: [`${folder}/**`], rules: importRules(folder) })),
  {
    // Services know nothing of GraphQL: within a module, only the schema files do.
    files: ["server/modules/**"],
    ignores: ["**/*schema.ts"],
    rules: importRules("server/modules", { mayImport: serverBase }),
  },
  Object.entries(WRAPPED_PACKAGES).map(([name, file]) => ({
    files: [file],
    rules: importRules(file.split("/").slice(0, 2).join("/"), { unwrapped: name }),
  })),
);
