import { describe, expect, it } from "vitest";
import { BREW_METHODS, RECIPES, type BrewMethod } from "#server/domain/school/recipes.ts";
import { ADJUSTMENTS, FAULTS, remedyFor } from "#server/domain/school/troubleshooting.ts";

const adjustmentsFor = (method: BrewMethod) =>
  FAULTS.map((fault) => remedyFor(method, fault).adjustment);

describe("remedyFor", () => {
  it.each([
    ["pour-over", "sour", "grind-finer", "grind-size"],
    ["french-press", "muddy", "let-settle", "brew-time"],
    ["aeropress", "bitter", "cooler-water", "water-temperature"],
    ["espresso", "weak", "shorter-shot", "coffee-ratio"],
  ] as const)("answers %s that is %s with %s", (method, fault, adjustment, variable) => {
    expect(remedyFor(method, fault)).toEqual({ adjustment, variable });
  });

  it.each(BREW_METHODS)("extracts more from sour %s, and less from bitter or harsh", (method) => {
    const more = ["grind-finer", "steep-longer", "hotter-water"];
    const less = ["grind-coarser", "steep-shorter", "cooler-water"];
    expect(more).toContain(remedyFor(method, "sour").adjustment);
    expect(less).toContain(remedyFor(method, "bitter").adjustment);
    expect(less).toContain(remedyFor(method, "harsh").adjustment);
  });

  it.each(BREW_METHODS)("moves one variable both ways for sour and bitter %s", (method) => {
    expect(remedyFor(method, "sour").variable).toBe(remedyFor(method, "bitter").variable);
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
