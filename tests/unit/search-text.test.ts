import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { termsOf } from "#server/domain/search-terms.ts";
import { foldText } from "#server/domain/search-text.ts";
import { wordsOf } from "#server/domain/search-words.ts";

/** As the diary does it, which looks for a term's `forms` before it tries the pattern. */
const finds = (query, text, options?) =>
  termsOf(wordsOf(query), options).every(
    ({ pattern, forms }) =>
      forms.some((form) => foldText(text).replaceAll(" ", "").includes(form)) &&
      pattern.test(foldText(text)),
  );

describe("a query", () => {
  it.each([
    ["case", "GEISHA", "Geisha"],
    ["accents", "cafetiere", "Cafetière"],
    ["decomposed accents", "cafe\u0301", "Café"],
    ["the ligature œ", "coeur", "Cœur"],
    ["the ligature ﬁ", "ﬁlter", "Filter"],
    ["a sharp s", "strasse", "Straße"],
    ["the kind of apostrophe", "d'erable", "d’érable"],
    ["an accent typed as an apostrophe", "joe´s", "Joe’s"],
    ["a missing apostrophe", "joes", "Joe’s"],
    ["& for and", "milk & honey", "Milk and Honey"],
    ["full-width letters", "ＳＬ２８", "SL28"],
    ["half-width kana", "ﾄﾞﾘｯﾌﾟ", "ドリップ"],
    ["kana type", "えすぷれっそ", "エスプレッソ"],
    ["the kana type of a repeat mark", "いすゞ", "イスヾ"],
    ["a middle dot", "フレンチプレス", "フレンチ・プレス"],
    ["台 for 臺", "台北", "臺北"],
    ["hyphens", "pour over", "Pour-over"],
    ["a missing space", "pourover", "Pour-over"],
    ["a space inside a word", "aero press", "AeroPress"],
    ["a space before a number", "v 60", "V60"],
    ["a plural", "moutures", "Mouture"],
    ["a plural in -es", "peaches", "Peach"],
    ["a plural in -ies", "berries", "Berry"],
    ["a plural in -x", "noyaux", "Noyau"],
    ["a feminine", "lavées", "Lavé"],
    ["a participle", "brewing", "Brewed"],
    ["an elided article", "l’eau", "Eau"],
    ["the frame of a question", "how to make pour over", "Pour-over"],
    ["the frame of a French one", "qu’est-ce que la crema ?", "Crema"],
    ["the frame of a Chinese one", "手沖咖啡怎麼做", "手沖"],
    ["the frame of a Japanese one", "フレンチプレスの使い方", "フレンチプレス"],
    ["the order of unspaced words", "耶加雪菲水洗", "水洗的耶加雪菲"],
    ["a Japanese ending", "苦い", "苦く"],
    ["word order", "press french", "French press"],
    ["a soft hyphen", "extraction", "extrac\u00adtion"],
    ["an emoji and its selector", "latte ☕\ufe0f", "Latte"],
  ])("ignores %s, in both directions", (_, one, other) => {
    expect(finds(one, other)).toBe(true);
    expect(finds(other, one)).toBe(true);
  });

  it("finds one or two characters inside a Chinese name", () => {
    expect(finds("雪菲", "耶加雪菲咖啡")).toBe(true);
    expect(finds("雪", "耶加雪菲咖啡")).toBe(true);
    expect(finds("菲雪", "耶加雪菲咖啡")).toBe(false);
  });

  it.each([
    ["espr", "Espresso"],
    ["berry", "Blueberry"],
    ["28", "SL28"],
    ["v60", "朝のV60"],
    ["星巴克中環", "星巴克 Starbucks 中環"],
    ["水洗手沖", "手沖 washed 水洗"],
    ["ドリップコーヒー", "ハンドドリップ"],
    ["どりっぷこーひー", "ハンドドリップ"],
    ["the", "The Barn"],
    ["кофе", "Кофейня"],
  ])("%s finds %s", (query, text) => {
    expect(finds(query, text)).toBe(true);
  });

  it.each([
    ["iced", "Sliced, spiced and noticed"],
    ["press", "Espresso"],
    ["light", "Slightly sour"],
    ["notes", "Not bad"],
    ["5", "15 g"],
    ["thé noir", "Chocolat noir"],
    ["coffee", "Tea"],
    ["中煎り", "浅煎りの途中"],
    ["てろわーる", "わーるどのてろ"],
  ])("%s does not find %s", (query, text) => {
    expect(finds(query, text)).toBe(false);
  });

  it("needs the word coffee only among cafés", () => {
    expect(finds("pacific coffee", "Pacific Place")).toBe(true);
    expect(finds("pacific coffee", "Pacific Place", { needsCoffee: true })).toBe(false);
  });

  it("needs every word", () => {
    expect(finds("french roast", "French press")).toBe(false);
  });

  it("tells voiced kana from plain ones", () => {
    expect(finds("ハリ", "パリ")).toBe(false);
    expect(finds("バリ", "パリ")).toBe(false);
  });

  it("treats pattern characters as punctuation", () => {
    expect(wordsOf(" .* (%_) \\ ")).toEqual([]);
  });
});

describe("folding", () => {
  const options = { seed: 28, numRuns: 500 };
  const awkward = fc.constantFrom(..."aÉœİΣŉ´’&- \u3000ｶﾞカかヷ゛ー臺咖\u0301\u3099\u200d\ufe0f");
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ unit: awkward }));

  it("changes nothing the second time", () => {
    fc.assert(
      fc.property(text, (value) => {
        expect(foldText(foldText(value))).toBe(foldText(value));
      }),
      options,
    );
  });

  it("is the same for every Unicode form of a text", () => {
    fc.assert(
      fc.property(text, (value) => {
        expect(foldText(value.normalize("NFD"))).toBe(foldText(value.normalize("NFC")));
      }),
      options,
    );
  });

  it("lets any text find itself, with its words in any order", () => {
    fc.assert(
      fc.property(text, text, (one, other) => finds(`${other} ${one}`, `${one} ${other}`)),
      options,
    );
  });
});

describe("matching", () => {
  const options = { seed: 28, numRuns: 300 };
  const stringOf = (letters: string, minLength: number) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 12 });
  const latin = stringOf("abdeghilnorstuy", 3);

  it("finds any part of an unspaced text", () => {
    const unspaced = stringOf("手沖咖啡的水洗淹れ方のがいおドリップコーヒ", 1);
    fc.assert(
      fc.property(unspaced, unspaced, unspaced, (before, part, after) =>
        finds(part, before + part + after),
      ),
      options,
    );
  });

  it("keeps finding a word while it is typed", () => {
    fc.assert(
      fc.property(latin, latin, fc.nat(11), (other, word, last) =>
        finds(word.slice(0, last + 1), `${other} ${word}`),
      ),
      options,
    );
  });

  it("finds two words whether they are joined or apart", () => {
    fc.assert(
      fc.property(latin, latin, (a, b) => finds(a + b, `${a} ${b}`) && finds(`${a} ${b}`, a + b)),
      options,
    );
  });

  it("never finds a word in the middle of another", () => {
    fc.assert(
      fc.property(latin, (word) => !finds(word, `zzz${word}zzz`)),
      options,
    );
  });
});
