import { describe, expect, it } from "vitest";
import { VARIETAL_IDS } from "#server/domain/school/coffees.ts";
import { LIFESTYLE_QUESTIONS } from "#web/content/lifestyle-quiz/facts.ts";
import { matchVarietal, pointsFor } from "#web/content/lifestyle-quiz/scoring.ts";

const EVERY_ANSWER_SET = LIFESTYLE_QUESTIONS.reduce(
  (sets, { id, options }) =>
    sets.flatMap((answers) => options.map((option) => ({ ...answers, [id]: option.id }))),
  [{}],
);

function answersOf(optionIds) {
  return Object.fromEntries(LIFESTYLE_QUESTIONS.map(({ id }, index) => [id, optionIds[index]]));
}

function totals(answers) {
  return VARIETAL_IDS.map((varietal) => pointsFor(varietal, answers));
}

describe("the questions", () => {
  it("give every option an id of its own, which its label is filed under", () => {
    const ids = LIFESTYLE_QUESTIONS.flatMap(({ options }) => options.map(({ id }) => id));
    expect(new Set(ids).size).toBe(24);
  });

  it.each(VARIETAL_IDS)("each offer %s the same points", (varietal) => {
    for (const { options } of LIFESTYLE_QUESTIONS) {
      expect(options.map(({ points }) => points[varietal]).toSorted()).toEqual([1, 1, 2, 3]);
    }
  });
});

describe("the match", () => {
  it.each([
    ["bourbon", "long-breakfast full-table caramel-cake country-house old-songs warm-welcome"],
    ["typica", "quiet-ritual favorite-book almond-cookie old-town solo-piano steady-advice"],
    ["sl28", "early-run steep-trail tart-sorbet road-trip live-rock bold-plans"],
    ["geisha", "new-route exhibition jasmine-peach remote-village new-sounds rare-finds"],
  ])("is %s for answers that are all in its character", (varietal, options) => {
    const answers = answersOf(options.split(" "));
    expect(pointsFor(varietal, answers)).toBe(18);
    expect(matchVarietal(answers)).toBe(varietal);
  });

  it.each(VARIETAL_IDS)("is %s for at least 15 percent of all answer sets", (varietal) => {
    const wins = EVERY_ANSWER_SET.filter((answers) => matchVarietal(answers) === varietal);
    expect(EVERY_ANSWER_SET).toHaveLength(4096);
    expect(wins.length / EVERY_ANSWER_SET.length).toBeGreaterThanOrEqual(0.15);
  });

  it("goes to SL28 when it ties with Geisha", () => {
    const answers = answersOf([
      "new-route",
      "steep-trail",
      "tart-sorbet",
      "remote-village",
      "new-sounds",
      "bold-plans",
    ]);
    expect(totals(answers)).toEqual([6, 6, 15, 15]);
    expect(matchVarietal(answers)).toBe("sl28");
  });

  it("is always the first of Bourbon, Typica, SL28 and Geisha to have the highest total", () => {
    for (const answers of EVERY_ANSWER_SET) {
      const points = totals(answers);
      const first = points.indexOf(Math.max(...points));
      expect(matchVarietal(answers)).toBe(["bourbon", "typica", "sl28", "geisha"][first]);
    }
  });

  it("counts only answers that belong to their question", () => {
    expect(totals({ morning: "early-run", weekend: "live-rock" })).toEqual([1, 2, 3, 1]);
  });
});
