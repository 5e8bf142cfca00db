import { describe, expect, it } from "vitest";
import { LOCALES } from "#server/domain/locales.ts";
import { BREWING_GUIDELINES, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { prose as en } from "#web/content/quiz/en.ts";
import { QUESTIONS } from "#web/content/quiz/facts.ts";
import { prose as fr } from "#web/content/quiz/fr.ts";
import { prose as ja } from "#web/content/quiz/ja.ts";
import { bandFor, scoreQuiz } from "#web/content/quiz/scoring.ts";
import { prose as zh } from "#web/content/quiz/zh.ts";

const PROSE = { en, fr, zh, ja };

function rightOptions(locale) {
  return Object.fromEntries(
    QUESTIONS.map(({ id, answer }) => [id, PROSE[locale].questions[id].options[answer]]),
  );
}

describe("the questions", () => {
  it("put two right answers in each of the four positions", () => {
    expect(QUESTIONS.map(({ answer }) => answer).toSorted()).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  });

  it.each([
    ["birthplace", ["Ethiopia", "Éthiopie", "衣索比亞", "エチオピア"]],
    ["caffeine", ["Robusta", "robusta", "羅布斯塔", "ロブスタ"]],
    ["jasmine", ["Geisha", "Geisha", "藝伎", "ゲイシャ"]],
    ["natural", ["whole fruit", "fruit entier", "整顆果實", "果実のまま"]],
    ["bloom", ["carbon dioxide", "gaz carbonique", "二氧化碳", "炭酸ガス"]],
    ["sour", ["finer", "plus fin", "磨細", "細かく"]],
  ])("point to the true answer to %s in every language", (id, words) => {
    expect(LOCALES.map((locale) => rightOptions(locale)[id])).toEqual(
      words.map((word) => expect.stringContaining(word)),
    );
  });

  it.each(LOCALES)("agree with the recipes in %s", (locale) => {
    const f = figuresIn(locale);
    expect(rightOptions(locale)).toMatchObject({
      ratio: f.ratio(RECIPES["pour-over"].ratio),
      temperature: f.celsius(BREWING_GUIDELINES.celsius),
    });
  });

  it.each(LOCALES)("each offer four different options in %s", (locale) => {
    for (const { options } of Object.values(PROSE[locale].questions)) {
      expect(new Set(options).size).toBe(4);
    }
  });
});

describe("scoring", () => {
  it.each([
    [0, 0, "just-a-start"],
    [1, 13, "just-a-start"],
    [2, 25, "just-a-start"],
    [3, 38, "just-a-start"],
    [4, 50, "not-bad"],
    [5, 63, "good"],
    [6, 75, "good"],
    [7, 88, "expert"],
    [8, 100, "expert"],
  ])("turns %i right answers into %i percent and %s", (score, percent, band) => {
    const chosen = QUESTIONS.map(({ answer }, index) => (index < score ? answer : 3 - answer));
    expect(scoreQuiz(chosen)).toEqual({ score, percent, band });
  });

  it("gives nothing for questions not yet answered", () => {
    expect(scoreQuiz([]).score).toBe(0);
    expect(scoreQuiz([QUESTIONS[0].answer]).score).toBe(1);
  });

  it.each([
    [80, "expert", "good"],
    [60, "good", "not-bad"],
    [40, "not-bad", "just-a-start"],
  ])("starts a band at exactly %i percent", (percent, band, bandBelow) => {
    expect(bandFor(percent)).toBe(band);
    expect(bandFor(percent - 1)).toBe(bandBelow);
  });
});
