/** What a diary entry may hold. */
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import { MAX_PHOTOS_PER_ENTRY } from "#server/domain/photos/photo.ts";
import { FLAVORS } from "#server/domain/school/flavors.ts";
import {
  type Grind,
  GRINDS,
  type Method,
  METHODS,
  type Range,
} from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import { foldText } from "#server/domain/search-text.ts";
import { type FieldError, fieldErrorsOf } from "#server/domain/validation.ts";
import { checkDraft, type Draft, type Field } from "./fields.ts";

export const TASTES = ["balanced", ...FAULTS] as const;
export type Taste = (typeof TASTES)[number];

/** The years in which a brew or a roast may be dated. */
export const DIARY_YEARS: Range = [1970, 2099];

export const DIARY_SEARCH_MAX_LENGTH = 200;

/** The parts of an entry's form. */
export type EntrySection = "title" | "verdict" | "flavors" | "cup" | "recipe" | "photos";

interface EntryTraits {
  readonly section: EntrySection;
  /** Whether it says how the cup was made, and not how it turned out. "Brew again" keeps these. */
  readonly inRecipe?: true;
  readonly csvHeader: string;
}

const LINE = { kind: "text", maxLength: 200, searched: true } as const;
const LIQUID = {
  kind: "number",
  range: [0.1, 50_000],
  unit: "g",
  section: "recipe",
  inRecipe: true,
} as const;

/**
 * Validation, storage, search, the API, export, import and the form all follow this table.
 * Its order is that of field errors, of the exported files and of the stored search text.
 */
export const ENTRY_FIELDS = {
  title: {
    ...LINE,
    required: true,
    section: "title",
    inRecipe: true,
    csvHeader: "Title",
    description: "Plain text, like all of an entry's texts.",
  },
  notes: {
    kind: "text",
    maxLength: 10_000,
    multiline: true,
    searched: true,
    section: "verdict",
    csvHeader: "Notes",
    description: "It may have several lines.",
  },
  rating: { kind: "integer", range: [1, 5], section: "verdict", csvHeader: "Rating" },
  coffeeType: { ...LINE, section: "cup", inRecipe: true, csvHeader: "Coffee type" },
  brewingMethod: { ...LINE, section: "cup", inRecipe: true, csvHeader: "Brewing method" },
  location: { ...LINE, section: "cup", csvHeader: "Location" },
  methodId: {
    kind: "choice",
    options: METHODS,
    section: "cup",
    inRecipe: true,
    csvHeader: "Method key",
  },
  doseGrams: {
    kind: "number",
    range: [0.1, 5000],
    unit: "g",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Dose (g)",
    description: "The ground coffee.",
  },
  waterGrams: {
    ...LIQUID,
    csvHeader: "Water (g)",
    description: "The water poured in.",
  },
  yieldGrams: {
    ...LIQUID,
    csvHeader: "Yield (g)",
    description: "The drink that came out.",
  },
  grindId: {
    kind: "choice",
    options: GRINDS,
    section: "recipe",
    inRecipe: true,
    csvHeader: "Grind",
  },
  grinderSetting: { ...LINE, section: "recipe", inRecipe: true, csvHeader: "Grinder setting" },
  celsius: {
    kind: "number",
    range: [0, 100],
    unit: "°C",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Temperature (°C)",
    description: "The water's temperature.",
  },
  seconds: {
    kind: "number",
    range: [0.1, 7 * 24 * 60 * 60],
    unit: "s",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Brew time (s)",
    description: "How long the brew took.",
  },
  flavorIds: {
    kind: "choices",
    options: FLAVORS.map(({ id }) => id),
    section: "flavors",
    csvHeader: "Flavors",
    description: "`Flavor` ids, in the wheel's order.",
    inputDescription: "From `flavorWheel`.",
  },
  tasteIds: { kind: "choices", options: TASTES, section: "verdict", csvHeader: "Taste" },
  bagId: {
    kind: "link",
    section: "cup",
    inRecipe: true,
    csvHeader: "Beanbelt bag ID",
    description: "The id of `bag`.",
    inputDescription: "One of the member's bags.",
  },
  shopId: {
    kind: "link",
    section: "cup",
    csvHeader: "Shop",
    description: "The shop as it was linked. `shop` follows a merge.",
    inputDescription: "The shop that was visited.",
  },
  photoIds: {
    kind: "links",
    maxCount: MAX_PHOTOS_PER_ENTRY,
    section: "photos",
    csvHeader: "Photos",
    inputDescription: `Up to ${MAX_PHOTOS_PER_ENTRY} of the member's uploads, in order, that are in no other entry. A photo that leaves the list is deleted.`,
  },
  brewedAt: {
    kind: "instant",
    years: DIARY_YEARS,
    section: "cup",
    csvHeader: "Date",
    description: "When the cup was made.",
    inputDescription: "Without one, when it was written. At most a day from now.",
  },
  iceGrams: {
    ...LIQUID,
    csvHeader: "Ice (g)",
    description: "The ice that it was brewed onto.",
  },
  bypassGrams: {
    ...LIQUID,
    csvHeader: "Bypass (g)",
    description: "The water that was added afterwards.",
  },
  tdsPercent: {
    kind: "number",
    range: [0.1, 30],
    unit: "%",
    section: "recipe",
    csvHeader: "TDS (%)",
    description: "The drink's total dissolved solids, from a refractometer.",
  },
  grinderId: {
    kind: "link",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Grinder",
    description: "The id of `grinder`.",
    inputDescription: "One of the member's grinders.",
  },
  brewerId: {
    kind: "link",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Brewer",
    description: "The id of `brewer`.",
    inputDescription: "One of the member's brewers.",
  },
  recipeId: {
    kind: "link",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Recipe",
    description: "The recipe that was followed. It stays when that is deleted.",
    inputDescription:
      "A built-in recipe, a shared one or one of the member's. The entry keeps its own numbers.",
  },
  bloomSeconds: {
    kind: "number",
    range: [0.1, 3600],
    unit: "s",
    section: "recipe",
    inRecipe: true,
    csvHeader: "Bloom time (s)",
    description: "How long the wetted grounds rested before the main pour.",
  },
} as const satisfies Record<string, Field & EntryTraits>;

export type EntryDraft = Draft<typeof ENTRY_FIELDS>;

export function checkEntry(draft: EntryDraft): FieldError[] {
  return checkDraft(ENTRY_FIELDS, draft);
}

const SEARCHED = fieldNames(ENTRY_FIELDS, { searched: true });

/** Its texts are folded one by one, so that no word is found across the end of a field. */
export function searchTextOf(entry: Pick<EntryDraft, (typeof SEARCHED)[number]>): string {
  return SEARCHED.flatMap((name) => entry[name] ?? [])
    .map(foldText)
    .join("\n");
}

/** A day ahead, which allows for a wrong clock or time zone. */
export function latestBrewedAt(now: Date): Date {
  return new Date(now.getTime() + DAY_MILLISECONDS);
}

/** For a date that is being set. One that is stored or imported stays, and the insights pass it by. */
export function checkBrewedAt({ brewedAt }: Pick<EntryDraft, "brewedAt">, now: Date): FieldError[] {
  const isAhead = brewedAt != null && brewedAt > latestBrewedAt(now);
  return fieldErrorsOf({ brewedAt: isAhead ? "IN_FUTURE" : undefined });
}

export function isDiaryMethod(value: unknown): value is Method {
  return METHODS.some((method) => method === value);
}

export function isGrind(value: unknown): value is Grind {
  return GRINDS.some((grind) => grind === value);
}

/** Grams of water for one gram of coffee; for espresso, grams in the cup. To two decimals. */
export function ratioOf(
  brew: Pick<EntryDraft, "methodId" | "doseGrams" | "waterGrams" | "yieldGrams">,
): number | null {
  const { methodId, doseGrams, waterGrams, yieldGrams } = brew;
  const liquid = methodId === "espresso" ? (yieldGrams ?? waterGrams) : (waterGrams ?? yieldGrams);
  return doseGrams && liquid ? Math.round((liquid / doseGrams) * 100) / 100 : null;
}
