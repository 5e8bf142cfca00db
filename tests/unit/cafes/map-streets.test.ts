import { createExpression, latest } from "@maplibre/maplibre-gl-style-spec";
import { describe, expect, test } from "vitest";
import { LOCALES } from "#server/domain/locales.ts";
import { mapSettings } from "#server/http/public-settings.ts";
import { readConfig } from "#server/platform/config.ts";
import { localizeLabels } from "#web/ui/map/style/labels.ts";
import { FIRST_ATTEMPT, nextStreets, retryDelay } from "#web/ui/map/style/streets.ts";

describe("labels", () => {
  function localized(textField, locale) {
    const layer = { id: "places", type: "symbol", layout: { "text-field": textField } };
    return localizeLabels({ layers: [layer] }, locale).layers[0].layout["text-field"];
  }

  test.each([
    [
      {
        name: "東京",
        "name:latin": "Tōkyō",
        "name:en": "Tokyo",
        "name:zh": "东京",
        "name:zh-Hant": "東京都",
      },
      ["Tokyo", "Tōkyō", "東京都", "東京"],
    ],
    [
      { name: "渋谷", name_en: "渋谷", "name:latin": "Shibuya" },
      ["Shibuya", "Shibuya", "渋谷", "渋谷"],
    ],
    [
      { name: "London", name_fr: "Londres", "name_zh-Hant": "倫敦", name_ja: "ロンドン" },
      ["London", "Londres", "倫敦", "ロンドン"],
    ],
    [
      { name: "Tour Eiffel", name_script: "Latin", name_en: "Eiffel Tower" },
      ["Eiffel Tower", "Tour Eiffel", "Tour Eiffel", "Tour Eiffel"],
    ],
    [
      { name: "中環", name_script: "Han", name_en: "Central" },
      ["Central", "Central", "中環", "中環"],
    ],
    [{ name: "小巷" }, ["小巷", "小巷", "小巷", "小巷"]],
  ])("%o reads %o", (properties, expected) => {
    const labels = LOCALES.map((locale) => {
      const { value } = createExpression(
        localized("{name}", locale),
        "text-field",
        latest.layout_symbol["text-field"],
      );
      return value.evaluate({ zoom: 10 }, { properties }).toString();
    });
    expect(labels).toEqual(expected);
  });

  test("every way to write a name is replaced, and numbers are left alone", () => {
    const names = ["{name:latin}\n{name:nonlatin}", ["get", "name_en"], { stops: [[8, "{name}"]] }];
    for (const field of names) expect(localized(field, "ja")).toEqual(localized("{name}", "ja"));
    for (const field of ["{housenumber}", ["to-string", ["get", "ref"]], undefined]) {
      expect(localized(field, "ja")).toEqual(field);
    }
  });
});

describe("retries", () => {
  const after = (...types: string[]) =>
    types.map((type) => ({ type, style: {} })).reduce(nextStreets, FIRST_ATTEMPT);

  test("they come ever more slowly, and never end", () => {
    const delays = [0, 1, 2, 3, 4, 50].map((count) =>
      retryDelay(after(...Array(count).fill("retry"), "unfetched")),
    );
    expect(delays).toEqual([5000, 10_000, 20_000, 40_000, 60_000, 60_000]);
  });

  test("an attempt that is only slow has a minute", () => {
    expect(retryDelay(after("fetched", "late"))).toBe(60_000);
  });

  test("a bad tile among good ones waits for the network to come back", () => {
    expect(retryDelay(after("fetched", "error", "tile", "error"))).toBeUndefined();
    expect(after("fetched", "tile", "error", "online").attempt).toBe(1);
    expect(after("fetched", "tile", "online").attempt).toBe(0);
  });
});

test.each([
  [{}, true],
  [{ MAPBOX_TOKEN: "pk.test" }, false],
  [{ MAP_STYLE_URL: "https://tiles.example/style.json" }, false],
  [{ PUBLIC_URL: "https://beanbelt.example" }, false],
])("with the settings %o, the note about a token shows: %s", (env, shows) => {
  expect(mapSettings(readConfig(env)).showsTokenNote).toBe(shows);
});
