import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ORIGIN_IDS, VARIETAL_IDS, VARIETY_IDS } from "#server/domain/school/coffees.ts";
import { LOCALES, mapLocales } from "#server/domain/locales.ts";
import { LESSON_IDS } from "#server/domain/school/course/outline.ts";
import { BREW_METHODS } from "#server/domain/school/recipes.ts";
import {
  breaking,
  hasSimplified,
  isBlank,
  lacksFrenchSpacing,
  textsOf,
} from "#tests/support/translations.ts";
import { TERM_IDS } from "#server/domain/school/dictionary/terms.ts";
import { parseMarked, plainText } from "#server/domain/school/markup.ts";

const files = import.meta.glob("/{web,server}/content/*/{en,fr,zh,ja}.ts", {
  eager: true,
  import: "prose",
});
const topics = [...new Set(Object.keys(files).map((file) => file.replace(/\/\w+\.ts$/, "")))];

/** Each language has as many aliases as it needs. */
const MAY_BE_EMPTY = /\.aliases$/;

/** Names and figures that Chinese and Japanese write as English does. */
const UNTRANSLATABLE = /^([A-Z]+\d+|Beanbelt|\P{L}+|[\d\s–]+°[CF])$/u;

const termsIn = (text) =>
  parseMarked(text)
    .flatMap((run) => run.termId ?? [])
    .sort();

it("finds the topics of both the web and the server", () => {
  expect(topics).toEqual(expect.arrayContaining(["/web/content/quiz", "/server/content/origins"]));
});

describe.each(topics)("%s", (topic) => {
  const texts = mapLocales((locale) => textsOf(files[`${topic}/${locale}.ts`]));

  it.each(LOCALES)("has every text in %s, and no empty one", (locale) => {
    expect(Object.keys(texts[locale]).sort()).toEqual(Object.keys(texts.en).sort());
    expect(
      breaking(texts[locale], (text, path) => isBlank(text) && !MAY_BE_EMPTY.test(path)),
    ).toEqual([]);
  });

  it.each(LOCALES)("marks real terms in %s, the same ones as in English", (locale) => {
    const isMalformed = (text) => /\[\[|\]\]/.test(plainText(text));
    const isUnknown = (text) => termsIn(text).some((id) => !TERM_IDS.includes(id));
    const differs = (text, path) => String(termsIn(text)) !== String(termsIn(texts.en[path]));
    expect(breaking(texts[locale], isMalformed)).toEqual([]);
    expect(breaking(texts[locale], isUnknown)).toEqual([]);
    expect(breaking(texts[locale], differs)).toEqual([]);
  });

  it("spaces French punctuation", () => {
    expect(breaking(texts.fr, lacksFrenchSpacing)).toEqual([]);
  });

  it.each(["zh", "ja"])("leaves no English in %s", (locale) => {
    const isEnglish = (text, path) =>
      text !== "" && text === texts.en[path] && !UNTRANSLATABLE.test(text);
    expect(breaking(texts[locale], isEnglish)).toEqual([]);
  });

  it("writes Chinese in Traditional characters", () => {
    expect(breaking(texts.zh, hasSimplified)).toEqual([]);
  });
});

describe("the rules", () => {
  it("catch a missing or breakable French space", () => {
    expect(["Prêt?", "Prêt ?", "Note: oui", "«mot\u00a0»"].every(lacksFrenchSpacing)).toBe(true);
    expect(["Prêt\u00a0?", "1:16", "«\u00a0mot\u00a0»"].some(lacksFrenchSpacing)).toBe(false);
  });

  it("catch Simplified characters", () => {
    expect(["手冲", "浓缩", "风味"].every(hasSimplified)).toBe(true);
    expect(["手沖", "濃縮", "風味"].some(hasSimplified)).toBe(false);
  });
});

describe("the illustrations", () => {
  const folder = "web/public/illustrations";
  const drawn = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".svg"));

  it("show every type, varietal, origin, method and lesson, and every scene that the code names", () => {
    const sources = import.meta.glob("/web/{content,features,ui}/**/*.{ts,tsx}", {
      eager: true,
      query: "?raw",
      import: "default",
    });
    const named = Object.values(sources).flatMap(
      (source) =>
        source.match(/(?<=")(scenes|varieties|varietals|origins|methods)\/[a-z\d-]+(?=")/g) ?? [],
    );
    expect(named).toContain("scenes/quiz");
    const wanted = [
      ...VARIETY_IDS.map((id) => `varieties/${id}`),
      ...VARIETAL_IDS.map((id) => `varietals/${id}`),
      ...ORIGIN_IDS.map((id) => `origins/${id}`),
      ...BREW_METHODS.map((id) => `methods/${id}`),
      ...LESSON_IDS.map((id) => `lessons/${id}`),
      ...named,
    ];
    expect(wanted.filter((name) => !drawn.includes(`${name}.svg`))).toEqual([]);
  });

  it("are all different", () => {
    const drawings = drawn.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
    expect(new Set(drawings).size).toBe(drawn.length);
  });
});
