/** The checks themselves find what is too new, and pass what is old enough. */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import ts from "typescript";
import { parser } from "typescript-eslint";
import { expect, test } from "vitest";
import { unsupportedCss } from "#tests/support/browser/compat-css.ts";
import { unsupportedScript } from "#tests/support/browser/compat-script.ts";
import { temporaryFolder } from "#tests/support/storage.ts";
import { supportedApis } from "../../scripts/compat/lint-rule.js";

test.each([
  ["a{color:light-dark(red,blue)}", ["css.types.color.light-dark"]],
  [":root{--ink:light-dark(red,blue)}", ["css.types.color.light-dark"]],
  ["a{color:rgb(from red r g b)}", ["css.types.color.rgb.relative_syntax"]],
  ["a{field-sizing:var(--x)}", ["css.properties.field-sizing"]],
  ["a{width:2rex}", ["css.types.length.rex"]],
  ["a:popover-open{top:0}", ["css.selectors.popover-open"]],
  ["a{& b{top:0}}", ["css.selectors.nesting"]],
  ["@starting-style{a{top:0}}", ["css.at-rules.starting-style"]],
  ["a{backdrop-filter:blur(1px)}", ["css.properties.backdrop-filter"]],
  ["a{-webkit-backdrop-filter:blur(1px);backdrop-filter:blur(1px)}", []],
  ["a:has(b){height:1dvh;color:color-mix(in oklab,red,blue);text-wrap:balance}", []],
])("the style %s needs %o", (css, features) => {
  expect(unsupportedCss(css)).toEqual(features);
});

const TOO_NEW = [
  ["AbortSignal.any([])", "api.AbortSignal.any_static"],
  ["new URLSearchParams().size", "api.URLSearchParams.size"],
  ["Promise.withResolvers()", "javascript.builtins.Promise.withResolvers"],
  ["Object.groupBy([], String)", "javascript.builtins.Object.groupBy"],
  ["new Set().union(new Set())", "javascript.builtins.Set.union"],
  ["new Map().values().map(String)", "javascript.builtins.Iterator.map"],
  ["document.body.showPopover()", "api.HTMLElement.showPopover"],
  ["requestIdleCallback(String)", "api.Window.requestIdleCallback"],
  ["window.requestIdleCallback(String)", "api.Window.requestIdleCallback"],
];
const OLD_ENOUGH =
  "new Set().size + [].toSorted().length + structuredClone(AbortSignal.timeout(1))";

test.each([
  ...TOO_NEW,
  ['RegExp("[a--b]", "v")', "javascript.builtins.RegExp.unicodeSets"],
  ["/(?i:a)/", "javascript.regular_expressions.modifier"],
])("the built script %s needs %s", (code, feature) => {
  expect(unsupportedScript(`${code}; ${OLD_ENOUGH}`)).toEqual([feature]);
});

test("lint finds the same in our source, and goes by types", () => {
  const cases = [
    ...TOO_NEW,
    ["(url: URL) => url.searchParams.size", "api.URLSearchParams.size"],
    ["({ size }: URLSearchParams) => size", "api.URLSearchParams.size"],
    ["new Intl.DurationFormat()", "javascript.builtins.Intl.DurationFormat"],
    ['<div popover="auto" />', "html.global_attributes.popover"],
    ["<search />", "html.elements.search"],
    [
      "document.body.focus({ focusVisible: true })",
      "api.HTMLElement.focus.options_focusVisible_parameter",
    ],
  ];
  const source = [...cases.map(([code]) => code), OLD_ENOUGH].join(";\n");
  const folder = temporaryFolder();
  const file = join(folder, "sample.tsx");
  writeFileSync(file, source);
  const program = ts.createProgram([file], { target: ts.ScriptTarget.ESNext, types: [] });
  rmSync(folder, { recursive: true });

  const config = {
    files: ["*.tsx"],
    languageOptions: {
      parser,
      parserOptions: { programs: [program] },
    },
    plugins: { browsers: { rules: { "supported-apis": supportedApis } } },
    rules: { "browsers/supported-apis": "error" },
  };
  const messages = new Linter({ cwd: folder }).verify(source, config, file);
  expect(messages.map(({ message }) => message.split(" ")[0])).toEqual(
    cases.map(([, feature]) => feature),
  );
});
