import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { searchTextOf, shopTermsOf } from "#server/domain/cafes/search/search.ts";
import { termsOf } from "#server/domain/search-terms.ts";
import { foldText } from "#server/domain/search-text.ts";
import { wordsOf } from "#server/domain/search-words.ts";

const textOf = (texts: string[]) => searchTextOf(texts.map((local) => ({ local })));
const finds = (query: string, ...texts: string[]) =>
  shopTermsOf(query).every(({ pattern }) => pattern.test(textOf(texts)));

const SHOPS = {
  quillby: ["Quillby Beans", "14 Marrow Street"],
  tansy: ["Tansy Cup", "9 Harl Rd"],
  orrel: ["Orrel Room", "3 St Odo's Lane"],
  wren: ["Blue Wren Coffee", "2 Pell Avenue"],
  moka: ["Cœur de Moka", "5 Boulevard Saint-Ferrol"],
  lanner: ["Lanner Kiosk", "40 W 23rd St"],
  bonbon: ["Bon Bon", "Tannenstr. 4"],
  wanChai: ["銅樂咖啡館", "灣仔樂聲道8號"],
  central: ["Starbucks", "皇后大道中15號", "中環", "星巴克"],
  saiWan: ["Starbucks", "西環", "星巴克"],
  sagigaoka: ["鷺ヶ丘珈琲", "渋谷区桜丘町2丁目3-4"],
  shibuya: ["スターバックス", "渋谷区神南三丁目"],
  gangnam: ["스타벅스", "서울특별시 강남구 테헤란로 152"],
  mapo: ["스타벅스", "서울특별시 마포구"],
};

describe("a search for cafés", () => {
  it.each([
    ["harl road", "tansy"],
    ["road", "tansy"],
    ["saint odo", "orrel"],
    ["st ferrol", "moka"],
    ["bd saint ferrol", "moka"],
    ["west 23rd street", "lanner"],
    ["bluewren", "wren"],
    ["bonbon", "bonbon"],
    ["tannenstraße", "bonbon"],
    ["铜乐", "wanChai"],
    ["湾仔", "wanChai"],
    ["灣仔銅樂", "wanChai"],
    ["中環星巴克", "central"],
    ["星巴克中环", "central"],
    ["鷺ケ丘", "sagigaoka"],
    ["桜丘町二丁目", "sagigaoka"],
    ["渋谷鷺ヶ丘", "sagigaoka"],
    ["渋谷スターバックス", "shibuya"],
    ["スターバックス渋谷", "shibuya"],
    ["강남 스타벅스", "gangnam"],
    ["강남스타벅스", "gangnam"],
    ["테헤란로152", "gangnam"],
    ["서울 마포".normalize("NFD"), "mapo"],
  ])("%s finds only %s, and keeps it at every letter", (query, id) => {
    expect(Object.keys(SHOPS).filter((one) => finds(query, ...SHOPS[one]))).toEqual([id]);
    const starts = [...query.normalize()].map((_, at) => query.normalize().slice(0, at + 1));
    expect(starts.filter((start) => !finds(start, ...SHOPS[id]))).toEqual([]);
  });

  it.each([
    ["渋谷", "澀谷", "涩谷"],
    ["下北沢", "下北澤", "下北泽"],
    ["鰂魚涌", "鲗鱼涌"],
    ["臺灣", "台湾"],
    ["鷺ヶ丘", "鷺ケ丘", "鷺ヵ丘", "鷺が丘"],
    ["自由が丘", "自由ヶ丘", "自由ケ丘"],
    ["ひばりが丘", "ひばりヶ丘", "ひばりケ丘"],
    ["千駄ヶ谷駅", "千駄ケ谷駅", "千駄が谷駅"],
    ["銀座二丁目", "銀座2丁目", "銀座２丁目"],
    ["北一条西十二丁目", "北1条西12丁目"],
    ["忠孝東路二段", "忠孝东路2段", "忠孝東路 2 段"],
    ["Harl Road", "Harl Rd."],
    ["Pell Avenue", "Pell Ave", "Pell Av."],
    ["Boulevard Ney", "Blvd Ney", "Bd Ney"],
    ["East 9th Street", "E 9th St"],
    ["Sainte-Anne", "Ste Anne"],
    ["Leipziger Straße", "Leipziger Str.", "Leipzigerstrasse", "Leipzigerstr."],
  ])("takes every spelling of %s for the others", (...spellings) => {
    for (const query of spellings) {
      expect(
        spellings.filter((text) => !finds(query, text)),
        query,
      ).toEqual([]);
    }
  });

  it("still takes an abbreviation for the start of a word", () => {
    expect(finds("st", "Starbucks")).toBe(true);
  });

  it.each([
    ["street", "Saint-Ferrol"],
    ["street", "Starbucks, 1st floor"],
    ["west", "London W1"],
    ["12", "1-2 Pell Avenue"],
    ["二丁目", "3丁目2-1"],
    ["中環", "環球中心"],
    ["강남", "남대문 한강"],
  ])("%s does not find %s", (query, text) => {
    expect(finds(query, text)).toBe(false);
  });

  it("leaves out of a shop's text what it has already", () => {
    const texts = [{ en: "Tansy Cup", fr: "Café Tansy" }, {}, { zh: "灣仔", local: "湾仔" }];
    expect(searchTextOf(texts)).toBe("tansy cup cafe 湾仔");
  });
});

describe("any search for cafés", () => {
  const options = { seed: 28, numRuns: 500 };
  const parts =
    `st|Street|saint|rd|ro|w|straße|str|blue|l’|eau|the|coffee|2|12| | |-|&|中環|中环|星巴克
    |的|咖啡|十|二|丁目|段|鷺|丘|ヶ|ケ|が|の|𠮷|スター|ひばり|강남|스|벅`.split(/\s*\n\s*\||\|/u);
  const name = fc.string({ unit: fc.constantFrom(...parts), minLength: 1, maxLength: 8 });
  const query = fc.string({ unit: fc.constantFrom(...parts), minLength: 1, maxLength: 3 });
  const anyName = fc.oneof(name, fc.string({ unit: "grapheme" }));

  it("finds a shop by its own name", () => {
    fc.assert(
      fc.property(anyName, anyName, (own, address) => finds(own, own, address)),
      options,
    );
  });

  it("finds only texts that hold one of a term's forms", () => {
    fc.assert(
      fc.property(query, fc.array(name), (typed, texts) => {
        const text = textOf(texts);
        return shopTermsOf(typed)
          .filter(({ pattern }) => pattern.test(text))
          .every(({ forms }) => forms.some((form) => text.replaceAll(" ", "").includes(form)));
      }),
      options,
    );
  });

  it("finds whatever the site's other searches would", () => {
    fc.assert(
      fc.property(query, name, (typed, text) => {
        const terms = termsOf(wordsOf(typed), { needsCoffee: true });
        return !terms.every(({ pattern }) => pattern.test(foldText(text))) || finds(typed, text);
      }),
      options,
    );
  });
});
