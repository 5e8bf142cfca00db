/** The guides' search boxes on the real content, which their loaders read in part from the API. */
import { describe, expect, test } from "vitest";
import { LESSONS } from "#server/content/generated/lessons.ts";
import { type Locale, LOCALES, localize } from "#server/domain/locales.ts";
import { createSearch } from "#server/domain/search-ranking.ts";
import { wordsOf } from "#server/domain/search-words.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { PAGES } from "#web/app/pages.ts";
import { loadProse } from "#web/content/load.ts";
import { matchingTerms } from "#web/features/dictionary/filter.ts";
import { loadIndex } from "#web/features/search/site-index.ts";
import { matchingVarieties } from "#web/features/varieties/filter.ts";
import { loadVarieties } from "#web/features/varieties/load-varieties.ts";
import { loadStrings, TRANSLATORS } from "#web/lib/i18n/i18n.ts";

const visitor = (await sharedSite()).visitor();

async function contextIn(locale: Locale) {
  for (const namespace of ["common", "search", "origins", "cafes", "course"]) {
    await loadStrings(locale, namespace);
  }
  const query = async (document, variables) => (await visitor.send(document, variables)).data;
  return { locale, query, i18n: TRANSLATORS[locale], urlOf: String };
}

const FIRST_RESULTS = {
  en: {
    pourover: "/brewing#pour-over",
    "how to make pour over": "/brewing#pour-over",
    V60: "/brewing#pour-over",
    iced: "/brew/iced-filter",
    "why is my coffee sour": "/troubleshoot?fault=sour",
    "flavour wheel": "/flavor-wheel",
    "privacy policy": "/privacy",
    "flat white": "/dictionary#flat-white",
    decaf: "/dictionary#decaf",
    anaerobic: "/dictionary#anaerobic",
    descaling: "/dictionary#descaling",
  },
  fr: {
    moutures: "/brewing#grind-size",
    "comment faire un café filtre": "/brewing#pour-over",
    "filtre manuel": "/brewing#pour-over",
    "cafés lavés": "/dictionary#washed",
    thé: "/flavor-wheel?flavor=black-tea",
  },
  zh: {
    咖啡沖煮指南: "/brewing",
    手沖咖啡: "/brewing#pour-over",
    如何沖手沖咖啡: "/brewing#pour-over",
    埃塞俄比亞: "/origin/ethiopia",
    肯尼亞: "/origin/kenya",
    危地馬拉: "/origin/guatemala",
    哥斯達黎加: "/origin/costa-rica",
  },
  ja: {
    コーヒーの淹れ方: "/brewing",
    ドリップコーヒー: "/brewing#pour-over",
    豆の保存方法: "/brewing#storage",
    ミルの選び方: "/learn/your-kit",
    blueberry: "/flavor-wheel?flavor=blueberry",
  },
};

const NAMES_IN_LESSONS = {
  en: {
    africa: "Yemen, Rwanda",
    "the-americas": "Panama, Honduras, Peru, El Salvador",
    asia: "Vietnam, Yunnan, Taiwan",
    varieties: "Caturra, Catuai, Castillo, landraces, Pacamara, SL34, Pink Bourbon, Catimor",
    "dialing-in": "moka",
  },
  fr: { africa: "Yemen", "the-americas": "Pérou", asia: "Taïwan", varieties: "Pacamara" },
  zh: { africa: "盧安達, 葉門, 埃塞俄比亞", "the-americas": "宏都拉斯, 薩爾瓦多", asia: "雲南" },
  ja: { africa: "ルワンダ", "the-americas": "エルサルバドル", asia: "雲南", varieties: "パカマラ" },
};

describe.each(LOCALES)("the site's search in %s", async (locale) => {
  const entries = await loadIndex(await contextIn(locale));
  const search = createSearch(entries);
  const found = (query: string) => search(wordsOf(query)).map(({ item }) => item);

  test("finds every entry by its title, behind none but its namesakes", () => {
    for (const entry of entries) {
      const results = found(entry.title);
      expect(results).toContain(entry);
      const ahead = results.slice(0, results.indexOf(entry));
      expect(ahead.filter(({ title }) => title !== entry.title)).toEqual([]);
    }
  });

  test("finds every guide by the heading and the title that it is served with", async () => {
    const guides = PAGES.filter(({ isGuide }) => isGuide).flatMap(
      ({ path, listed }) => listed ?? path,
    );
    for (const path of guides) {
      const html = await (await visitor.request(localize(path, locale))).text();
      for (const element of [/<title>(.*?)<\/title>/su, /<h1[^>]*>(.*?)<\/h1>/su]) {
        const title = element.exec(html)[1].replaceAll(/<[^>]*>|&#?\w+;|Beanbelt/gu, "");
        const best = found(title).slice(0, 3);
        expect
          .soft(
            best.map((entry) => entry.path),
            title,
          )
          .toContain(path);
      }
    }
  });

  test.each(Object.entries(FIRST_RESULTS[locale]))("leads from %s to %s", (query, path) => {
    expect(found(query)[0]?.path).toBe(path);
  });

  test("finds a lesson by a name in its text, and shows its summary", () => {
    for (const [id, names] of Object.entries(NAMES_IN_LESSONS[locale])) {
      for (const name of names.split(", ")) {
        const match = search(wordsOf(name)).find(({ item }) => item.path === `/learn/${id}`);
        expect(match?.isComplete && match.passage, name).toBe(LESSONS[id].prose[locale].summary);
      }
    }
  });
});

test.each([
  ["a name in any case", "en", "KONA", ["kona"]],
  ["words of a description, in any order", "en", "lemon jasmine", ["yirgacheffe"]],
  ["text without its accents", "fr", "ethiopie", ["arabica", "yirgacheffe"]],
  ["katakana by hiragana", "ja", "りべりか", ["liberica"]],
  ["an English name", "zh", "yirgacheffe", ["yirgacheffe"]],
  ["a region", "ja", "インドネシア", ["arabica", "robusta"]],
  ["a region by its English name", "ja", "Hawaii", ["kona"]],
  ["a name before a mention", "en", "colombia", ["colombia", "arabica"]],
  ["nothing across two coffees", "en", "jackfruit crema", []],
])("the varieties' search finds %s", async (_, locale, search, ids) => {
  const { prose } = await loadVarieties(await contextIn(locale));
  expect(matchingVarieties(prose.varieties, { search })).toEqual(ids);
});

test("a variety's region counts even when its badge is folded into +N", async () => {
  const { prose } = await loadVarieties(await contextIn("en"));
  const ids = matchingVarieties(prose.varieties, { search: " ", region: "indonesia" });
  expect(ids).toEqual(["arabica", "robusta"]);
});

test.each([
  ["ja", "bloom", "bloom"],
  ["zh", "washed process", "washed"],
  ["fr", "moulins", "burr-grinder"],
  ["en", "extraction", "extraction"],
])("the dictionary in %s leads from %s to %s", async (locale, query, id) => {
  expect(matchingTerms(await loadProse("dictionary", locale), query)[0]).toBe(id);
});
