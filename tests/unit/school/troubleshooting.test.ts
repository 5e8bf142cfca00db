import { describe, expect, it } from "vitest";
import {
  BREW_METHODS,
  BREWING_GUIDELINES,
  RECIPES,
  type BrewMethod,
} from "#server/domain/school/recipes.ts";
import {
  ADJUSTMENTS,
  FAULTS,
  paceOf,
  PACES,
  remedyFor,
  SHOT_ON_TIME,
} from "#server/domain/school/troubleshooting.ts";

const adjustmentsFor = (method: BrewMethod) =>
  FAULTS.map((fault) => remedyFor(method, fault).adjustment);

it("keeps the faults in the order that stored data depends on", () => {
  expect(FAULTS).toEqual(["sour", "bitter", "weak", "harsh", "muddy", "strong", "scorched"]);
});

describe("remedyFor", () => {
  it.each([
    ["pour-over", "sour", "grind-finer", "grind-size"],
    ["french-press", "muddy", "let-settle", "brew-time"],
    ["aeropress", "bitter", "cooler-water", "water-temperature"],
    ["espresso", "weak", "shorter-shot", "coffee-ratio"],
  ] as const)("answers %s that is %s with %s", (method, fault, adjustment, variable) => {
    expect(remedyFor(method, fault)).toEqual({ adjustment, variable });
  });

  it.each([
    ["pour-over", "grind-finer", "grind-coarser"],
    ["aeropress", "hotter-water", "cooler-water"],
    ["siphon", "steep-longer", "steep-shorter"],
    ["cold-brew", "grind-finer", "grind-coarser"],
    ["espresso", "grind-finer", "grind-coarser"],
  ] as const)("moves one variable both ways for sour and bitter %s", (method, more, less) => {
    expect(remedyFor(method, "sour").adjustment).toBe(more);
    expect(remedyFor(method, "bitter").adjustment).toBe(less);
  });

  it("corrects a French press by grind and water, since its extraction levels off", () => {
    expect(remedyFor("french-press", "sour").adjustment).toBe("grind-finer");
    expect(remedyFor("french-press", "bitter").adjustment).toBe("more-water");
  });

  it.each(BREW_METHODS)("grinds coarser for harsh %s", (method) => {
    expect(remedyFor(method, "harsh").adjustment).toBe("grind-coarser");
  });

  it.each(BREW_METHODS)("lengthens the ratio of %s that is too strong", (method) => {
    const expected = method === "espresso" ? "longer-shot" : "more-water";
    expect(remedyFor(method, "strong").adjustment).toBe(expected);
  });

  it.each(BREW_METHODS)("cools the water for scorched %s, or dilutes if it is cold", (method) => {
    const expected = RECIPES[method].celsius ? "cooler-water" : "more-water";
    expect(remedyFor(method, "scorched").adjustment).toBe(expected);
  });

  it.each(BREW_METHODS)("asks only for what %s can do", (method) => {
    const { celsius, steps } = RECIPES[method];
    const impossible = [
      ...(celsius ? [] : ["hotter-water", "cooler-water"]),
      ...(steps.some(({ id }) => id === "steep") ? [] : ["steep-longer", "steep-shorter"]),
      ...(method === "espresso" ? [] : ["shorter-shot", "longer-shot"]),
    ];
    expect(adjustmentsFor(method).filter((id) => impossible.includes(id))).toEqual([]);
  });

  it("has a use for every adjustment", () => {
    const used = new Set(BREW_METHODS.flatMap(adjustmentsFor));
    expect(used).toEqual(new Set(Object.keys(ADJUSTMENTS)));
  });
});

describe("a shot's pace", () => {
  it("is on time in the slower half of the guideline", () => {
    const [shortest, longest] = BREWING_GUIDELINES.espressoSeconds;
    expect(SHOT_ON_TIME).toEqual([(shortest + longest) / 2, longest]);
  });

  it.each([
    [24.9, "fast"],
    [25, "on-time"],
    [30, "on-time"],
    [30.1, "slow"],
  ] as const)("at %d seconds is %s", (seconds, pace) => {
    expect(paceOf(seconds)).toBe(pace);
  });

  const changesFor = (method: BrewMethod) =>
    PACES.flatMap((pace) =>
      FAULTS.map((fault) => [pace, fault, remedyFor(method, fault, pace).adjustment] as const),
    ).filter(([, fault, adjustment]) => adjustment !== remedyFor(method, fault).adjustment);

  it("changes these of espresso's remedies, and no others", () => {
    expect(changesFor("espresso")).toEqual([
      ["fast", "bitter", "shorter-shot"],
      ["fast", "weak", "grind-finer"],
      ["on-time", "sour", "longer-shot"],
      ["slow", "sour", "longer-shot"],
      ["slow", "strong", "grind-coarser"],
    ]);
  });

  it.each(BREW_METHODS.filter((id) => id !== "espresso"))("changes nothing for %s", (method) => {
    expect(changesFor(method)).toEqual([]);
  });
});
