/** The built files, packages included, against web/oldest-browsers.json. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectFile } from "#server/platform/project-files.ts";
import { unsupportedCss } from "#tests/support/browser/compat-css.ts";
import { unsupportedScript } from "#tests/support/browser/compat-script.ts";

/**
 * What each file names although a supported browser lacks it. Read the code around a new one
 * before adding it. Unless a comment says otherwise, it first looks whether the feature is there.
 */
const REVIEWED = {
  app: [
    "api.Element.startViewTransition", // React and its router call it only when asked to.
    "api.Navigator.connection",
    "api.Window.navigation",
    "api.Window.setImmediate",
  ],
  "mapbox-engine": [
    "api.DeviceOrientationEvent", // Only its control for geolocation, which no map has.
    "api.Navigator.connection",
    "api.Window.cancelIdleCallback",
    "api.Window.requestIdleCallback",
    "javascript.builtins.Error.captureStackTrace",
    "javascript.builtins.Set.difference", // These two only for a style with indoor maps.
    "javascript.builtins.Set.intersection",
  ],
  "maplibre-engine": ["api.TouchEvent", "api.VideoFrame"],
  "maplibre-gl-worker": ["api.VideoFrame"],
  "practice-page": ["javascript.builtins.Error.captureStackTrace"],
  "quiz-frame": ["api.Navigator.share"],
};

const CLIENT = projectFile("dist/client");

/** What is found in the files of a kind, by their names without the hash. */
function findings(extension: string, find: (text: string) => string[]) {
  const files = readdirSync(CLIENT, { recursive: true }).filter((file) => file.endsWith(extension));
  expect(files).not.toEqual([]);
  const found = {};
  for (const file of files) {
    const name = file.replace(/^assets\/|(-[\w-]{8})?\.\w+$/g, "");
    for (const feature of find(readFileSync(join(CLIENT, file), "utf8"))) {
      (found[name] ??= []).push(feature);
      found[name].sort();
    }
  }
  return found;
}

test("no script needs a newer browser", () => {
  expect(findings(".js", unsupportedScript)).toEqual(REVIEWED);
});

test("no style sheet does", () => {
  expect(findings(".css", unsupportedCss)).toEqual({});
});

test("no drawing does", () => {
  const stylesOf = (svg: string) =>
    [...svg.matchAll(/<style[^>]*>([^<]*)|style="([^"]*)"|(?:fill|stroke|color)="([^"]*)"/g)]
      .map(([, sheet, inline, value]) => sheet ?? `*{${inline ?? `color:${value}`}}`)
      .join("");
  expect(findings(".svg", (svg) => unsupportedCss(stylesOf(svg)))).toEqual({});
});
