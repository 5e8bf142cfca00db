import { describe, expect, it } from "vitest";
import { LOCALES, mapLocales } from "#server/domain/locales.ts";
import {
  breaking,
  hasSimplified,
  isBlank,
  lacksFrenchSpacing,
  textsOf,
} from "#tests/support/translations.ts";
import { addStrings, hasStrings, loadStrings, TRANSLATORS } from "#web/lib/i18n/i18n.ts";

const files = import.meta.glob("/web/locales/*/*.json", { eager: true, import: "default" });
const namespaces = [...new Set(Object.keys(files).map((file) => file.match(/([^/]+)\.json$/)[1]))];

/** French also has `many`, for whole millions, which nothing here counts to. */
const PLURAL_FORMS = { en: ["one", "other"], fr: ["one", "other"], zh: ["other"], ja: ["other"] };
const PLURAL = /_(one|other)$/;

/** The keys that a language lacks or has to spare, given those of English. */
function compareKeys(english, translation, locale) {
  const wanted = new Set(
    Object.keys(english).flatMap((key) =>
      PLURAL.test(key) ? PLURAL_FORMS[locale].map((form) => key.replace(PLURAL, `_${form}`)) : key,
    ),
  );
  return {
    missing: [...wanted].filter((key) => !(key in translation)),
    extra: Object.keys(translation).filter((key) => !wanted.has(key)),
  };
}

/** A singular may spell its count out. */
function placeholdersIn(text, key) {
  const names = [...text.matchAll(/\{\{\s*(\w+)/g)].map(([, name]) => name);
  return [...new Set(names)].filter((name) => name !== "count" || !key.endsWith("_one")).sort();
}

describe.each(namespaces)("the %s strings", (namespace) => {
  const texts = mapLocales((locale) =>
    textsOf(files[`/web/locales/${locale}/${namespace}.json`] ?? {}),
  );

  it.each(LOCALES)("are complete in %s, with its plural forms", (locale) => {
    expect(compareKeys(texts.en, texts[locale], locale)).toEqual({ missing: [], extra: [] });
    expect(breaking(texts[locale], isBlank)).toEqual([]);
  });

  it.each(["fr", "zh", "ja"])("have the same placeholders in %s", (locale) => {
    const differs = (text, key) =>
      String(placeholdersIn(text, key)) !== String(placeholdersIn(texts.en[key] ?? "", key));
    expect(breaking(texts[locale], differs)).toEqual([]);
  });

  it("space French punctuation", () => {
    expect(breaking(texts.fr, lacksFrenchSpacing)).toEqual([]);
  });

  it("write Chinese in Traditional characters", () => {
    expect(breaking(texts.zh, hasSimplified)).toEqual([]);
  });
});

it.each([
  ["zh/common", "errors.title", "錯誤"],
  ["zh/diary", "success", "成功"],
  ["zh/diary", "loadFailed", "無法載入咖啡日記"],
  ["zh/diary", "entries.addFailed", "無法新增咖啡紀錄"],
  ["zh/diary", "form.titleRequired", "請輸入標題"],
  ["zh/quizzes", "noSelection.text", "必須選擇一個選項才能繼續。"],
])("%s words %s as %s", (file, key, text) => {
  expect(textsOf(files[`/web/locales/${file}.json`])[key]).toBe(text);
});

it("counts a missing translation or plural form as a failure", () => {
  const english = { title: "Cups", cups_one: "A cup", cups_other: "{{count}} cups" };
  expect(compareKeys(english, { cups_other: "" }, "fr")).toEqual({
    missing: ["title", "cups_one"],
    extra: [],
  });
  expect(compareKeys(english, english, "ja")).toEqual({ missing: [], extra: ["cups_one"] });
});

describe("a translator", () => {
  it("speaks its own language", async () => {
    await Promise.all(LOCALES.map((locale) => loadStrings(locale, "common")));
    expect(LOCALES.map((locale) => TRANSLATORS[locale].t("nav.home"))).toEqual([
      "Home",
      "Accueil",
      "首頁",
      "ホーム",
    ]);
  });

  it("fetches English for a key that its language lacks", async () => {
    addStrings("fr", { dictionary: { all: "Tous" } });
    expect(TRANSLATORS.fr.t("dictionary:all")).toBe("Tous");
    expect(hasStrings("en", "dictionary")).toBe(false);
    await expect.poll(() => TRANSLATORS.fr.t("dictionary:reset")).toBe("Reset the search");
  });

  it("shows an unknown key as it is", () => {
    expect(TRANSLATORS.ja.t("nav.nowhere")).toBe("nav.nowhere");
  });
});
