import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSearch } from "#server/domain/search-ranking.ts";
import { termsOf } from "#server/domain/search-terms.ts";
import { wordsOf } from "#server/domain/search-words.ts";
import { entry, passagesOf } from "#web/features/search/entry.ts";
import { highlight, snippet } from "#web/features/search/snippet.ts";

const termsIn = (query) => termsOf(wordsOf(query));
const shown = (segments) =>
  segments.map(({ text, isMatch }) => (isMatch ? `<${text}>` : text)).join("");

describe("the ranking", () => {
  const rank = createSearch([
    entry("guide", "/", "Kettles", "They make teatime."),
    entry("guide", "/", "Leaves", "They are green.", "Some become tea."),
    { ...entry("term", "/", "Infusion", "Steeped."), aliases: ["tea", "tisane"] },
    entry("flavor", "/", "Black tea", "Brisk."),
    entry("flavor", "/", "Tea", "A drink."),
    entry("flavor", "/", "Lemon", "Sharp."),
  ]);
  const search = (query) => rank(wordsOf(query));
  const titles = (query) => search(query).map(({ item }) => item.title);

  it("puts titles before aliases, and whole words before parts of words", () => {
    expect(titles("TEA")).toEqual(["Tea", "Black tea", "Infusion", "Leaves", "Kettles"]);
  });

  it("needs every word, from anywhere in an entry", () => {
    expect(titles("green leaves")).toEqual(["Leaves"]);
    expect(titles(" ? ")).toEqual([]);
  });

  it("falls back on entries that have some of the words", () => {
    expect(search("green lemon")).toMatchObject([
      { item: { title: "Lemon" }, isComplete: false },
      { item: { title: "Leaves" }, isComplete: false },
    ]);
    expect(titles("lem zzz")).toEqual([]);
  });

  it("shows the passage that matches, or else the first", () => {
    expect(search("become")[0].passage).toBe("Some become tea.");
    expect(search("leaves")[0].passage).toBe("They are green.");
  });
});

describe("a snippet", () => {
  it.each([
    ["Le cœur d’érable", "coeur d'erable", "Le <cœur> <d’érable>"],
    ["ハンドドリップです", "どりっぷ", "ハンド<ドリップ>です"],
    ["A tea", "at", "A tea"],
    ["Spiced, then iced", "iced", "Spiced, then <iced>"],
    ["A pour-over", "the pourovers", "A <pour-over>"],
  ])("marks %s as it is written", (text, query, marked) => {
    expect(shown(highlight(text, termsIn(query)))).toBe(marked);
  });

  it("is cut around a late match, between words", () => {
    const text = `${"before ".repeat(60)}jasmine${" after".repeat(60)}`;
    expect(shown(snippet(text, termsIn("jasmine")))).toMatch(
      /^…(before ){5,8}<jasmine>( after){20,26}…$/,
    );
  });

  it("never changes the text that it marks", () => {
    const text = fc.string({ unit: "grapheme-composite" });
    fc.assert(
      fc.property(text, text, (before, query) => {
        const segments = highlight(`A${before}${query}`, termsIn(query));
        expect(segments.map((segment) => segment.text).join("")).toBe(`A${before}${query}`);
      }),
      { seed: 28 },
    );
  });
});

it("indexes visible prose, without its term marks", () => {
  const prose = { alt: "A cup", steps: [{ text: "Let it [[bloom|swell]]." }] };
  expect(passagesOf(prose)).toEqual(["Let it swell."]);
});
