import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInRecipe } from "#server/domain/diary/recipe.ts";
import { LOCALES } from "#server/domain/locales.ts";
import { BUILT_IN_IDS } from "#server/domain/school/built-in-recipes.ts";
import { words } from "#server/domain/school/recipe-words/en.ts";
import { isWorthKeeping } from "#web/features/diary/drafts/drafts.ts";
import { fromForm, toForm } from "#web/features/diary/editor/recipe-form.ts";
import { inScale, toFields, toInput } from "#web/features/diary/form/fields.ts";
import { SCALES } from "#web/features/diary/units.ts";
import { mergedPhotoIds } from "#web/lib/diary/merge.ts";
import { changesBetween } from "#web/lib/drafts/merge.ts";

const tenths = (max: number) => fc.integer({ min: 1, max: max * 10 }).map((count) => count / 10);
const blank = toFields({}, "en", "celsius");

describe("the entry's form", () => {
  test("gives back the numbers that it was filled with", () => {
    const recipes = fc.record({
      doseGrams: tenths(5000),
      waterGrams: tenths(50_000),
      celsius: fc.integer({ min: 0, max: 100 }),
      seconds: fc.integer({ min: 1, max: 604_800 }),
    });
    fc.assert(
      fc.property(
        recipes,
        fc.constantFrom(...LOCALES),
        fc.constantFrom(...SCALES),
        (recipe, locale, scale) => {
          expect(toInput(toFields(recipe, locale, scale), locale)).toMatchObject(recipe);
        },
      ),
      { seed: 1 },
    );
  });

  test("keeps a Fahrenheit temperature through Celsius", () => {
    const typed = { scale: "fahrenheit", temperature: "200" } as const;
    const celsius = inScale(typed, "celsius", "fr");
    expect(celsius.temperature).toBe("93,33");
    expect(inScale(celsius, "fahrenheit", "fr")).toEqual(typed);
  });

  test("never takes an unreadable number for an empty one", () => {
    const input = toInput({ ...blank, doseGrams: "a spoon", minute: "3", second: "-5" }, "en");
    expect(input).toMatchObject({ doseGrams: NaN, seconds: NaN, waterGrams: null });
  });

  test("sends only what an edit changed", () => {
    const entry = {
      title: "Cup",
      notes: "Thin",
      doseGrams: 18.125,
      brewedAt: "2024-05-01T08:30:45Z",
    };
    const before = toFields(entry, "en", "celsius");
    const after = { ...before, notes: "", rating: 3 };
    expect(changesBetween(toInput(before, "en"), toInput(after, "en"))).toEqual({
      notes: null,
      rating: 3,
    });
  });
});

describe("stored drafts", () => {
  test("are kept untouched only when they are new and came filled in", () => {
    const fields = { ...blank, title: "Siphon" };
    const filled = { key: "1", entryId: null, initial: fields, fields };
    const others = [
      { ...filled, entryId: "e" },
      { ...filled, initial: blank, fields: blank },
    ];
    expect([filled, ...others].map(isWorthKeeping)).toEqual([true, false, false]);
  });

  test("respect the photos that were added or removed elsewhere", () => {
    const [before, mine] = [
      ["kept", "removed", "gone"],
      ["added", "kept", "gone"],
    ];
    expect(mergedPhotoIds(before, mine, ["kept", "removed", "theirs"])).toEqual([
      "added",
      "kept",
      "theirs",
    ]);
  });
});

test("the recipe editor gives back every built-in recipe as it was", () => {
  for (const id of BUILT_IN_IDS) {
    const recipe = builtInRecipe(id, words);
    for (const locale of LOCALES)
      expect(fromForm(toForm(recipe, locale, "fahrenheit"), locale)).toEqual(recipe);
  }
});
