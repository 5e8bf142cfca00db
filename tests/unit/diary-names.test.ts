import { expect, test } from "vitest";
import { GRIND_NAMES, METHOD_NAMES, TASTE_NAMES } from "#server/domain/diary/names.ts";
import { LOCALES } from "#server/domain/locales.ts";
import { BREW_METHODS, GRINDS } from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import { loadProse } from "#web/content/load.ts";

test.each(LOCALES)("the diary's names are the guides' in %s", async (locale) => {
  const { methods, faults } = await loadProse("troubleshooter", locale);
  const { grinds } = await loadProse("brewing", locale);
  for (const id of BREW_METHODS) expect(METHOD_NAMES[id][locale]).toBe(methods[id]);
  for (const id of FAULTS) expect(TASTE_NAMES[id][locale]).toBe(faults[id].name);
  for (const id of GRINDS) expect(GRIND_NAMES[id][locale]).toBe(grinds.items[id].label);
});
