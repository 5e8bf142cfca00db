import { expect, test } from "vitest";
import { processesIn } from "#server/domain/diary/labels.ts";
import { GRIND_NAMES, METHOD_NAMES, TASTE_NAMES } from "#server/domain/diary/names.ts";
import { conditionOf } from "#server/domain/diary/search.ts";
import { LOCALES } from "#server/domain/locales.ts";
import { BREW_METHODS, GRINDS } from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import { termsOf } from "#server/domain/search-terms.ts";
import { wordsOf } from "#server/domain/search-words.ts";
import { methodIn } from "#server/modules/diary/transfer/read/words.ts";
import { loadProse } from "#web/content/load.ts";

test.each(LOCALES)("the diary's names are the guides' in %s", async (locale) => {
  const { methods, faults } = await loadProse("troubleshooter", locale);
  const { grinds } = await loadProse("brewing", locale);
  for (const id of BREW_METHODS) expect(METHOD_NAMES[id][locale]).toBe(methods[id]);
  for (const id of FAULTS) expect(TASTE_NAMES[id][locale]).toBe(faults[id].name);
  for (const id of GRINDS) expect(GRIND_NAMES[id][locale]).toBe(grinds.items[id].label);
});

test.each([
  ["Café filtre", "methods", "pour-over"],
  ["Filtre manuel", "methods", "pour-over"],
  ["極細挽き", "grinds", "fine"],
  ["細挽き", "grinds", "fine"],
])("every word of %s, a present or former name, finds its entries", (name, kind, id) => {
  for (const term of termsOf(wordsOf(name))) {
    expect(conditionOf(term, { bags: [], gear: [], shops: [] }).ids[kind]).toContain(id);
  }
});

test("a method and a process are read by their present and former names", () => {
  for (const name of ["Café filtre", "Filtre manuel"]) expect(methodIn(name)).toBe("pour-over");
  for (const name of ["ウォッシュド", "ウォッシュト"])
    expect(processesIn(name)).toEqual(["washed"]);
});
