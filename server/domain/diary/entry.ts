/** What a diary entry may hold. */
import { findFlavor } from "#server/domain/school/flavors.ts";
import { MAX_PHOTOS_PER_ENTRY } from "#server/domain/photos/photo.ts";
import { BREW_METHODS, type Grind, GRINDS, type Range } from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import {
  checkText,
  type FieldError,
  fieldErrorsOf,
  type Verdict,
} from "#server/domain/validation.ts";

export const DIARY_METHODS = [...BREW_METHODS, "moka-pot", "other"] as const;
export type DiaryMethod = (typeof DIARY_METHODS)[number];

export const TASTES = ["balanced", ...FAULTS] as const;
export type Taste = (typeof TASTES)[number];

export const ENTRY_MAX_LENGTHS = {
  title: 200,
  notes: 10_000,
  coffeeType: 200,
  brewingMethod: 200,
  location: 200,
  grinderSetting: 200,
  idempotencyKey: 200,
} as const;

export const ENTRY_RANGES = {
  rating: [1, 5],
  doseGrams: [0.1, 5000],
  waterGrams: [0.1, 50_000],
  yieldGrams: [0.1, 50_000],
  celsius: [0, 100],
  seconds: [0.1, 7 * 24 * 60 * 60],
} as const satisfies Record<string, Range>;

/** The years in which a brew or a roast may be dated. */
export const DIARY_YEARS: Range = [1970, 2099];

export const DIARY_SEARCH_MAX_LENGTH = 200;

export interface EntryDraft {
  readonly title?: string | null;
  readonly notes?: string | null;
  readonly rating?: number | null;
  readonly coffeeType?: string | null;
  readonly brewingMethod?: string | null;
  readonly location?: string | null;
  readonly methodId?: string | null;
  readonly doseGrams?: number | null;
  readonly waterGrams?: number | null;
  readonly yieldGrams?: number | null;
  readonly grindId?: string | null;
  readonly grinderSetting?: string | null;
  readonly celsius?: number | null;
  readonly seconds?: number | null;
  readonly flavorIds?: readonly string[] | null;
  readonly tasteIds?: readonly string[] | null;
  readonly bagId?: string | null;
  readonly shopId?: string | null;
  readonly photoIds?: readonly string[] | null;
  readonly brewedAt?: Date | null;
}

export function isDiaryMethod(value: unknown): value is DiaryMethod {
  return DIARY_METHODS.some((method) => method === value);
}

function isTaste(value: unknown): value is Taste {
  return TASTES.some((taste) => taste === value);
}

export function isGrind(value: unknown): value is Grind {
  return GRINDS.some((grind) => grind === value);
}

/** Whether the bag, the shop and the photos exist is for the server to say. */
export function checkEntry(draft: EntryDraft): FieldError[] {
  const line = (field: "coffeeType" | "brewingMethod" | "location" | "grinderSetting"): Verdict =>
    checkText(draft[field], { maxLength: ENTRY_MAX_LENGTHS[field], optional: true });
  const number = (field: keyof typeof ENTRY_RANGES): Verdict =>
    checkNumber(draft[field], ENTRY_RANGES[field]);

  return fieldErrorsOf({
    title: checkText(draft.title, { maxLength: ENTRY_MAX_LENGTHS.title }),
    notes: checkText(draft.notes, {
      maxLength: ENTRY_MAX_LENGTHS.notes,
      optional: true,
      multiline: true,
    }),
    rating: Number.isInteger(draft.rating ?? 0) ? number("rating") : "INVALID_NUMBER",
    coffeeType: line("coffeeType"),
    brewingMethod: line("brewingMethod"),
    location: line("location"),
    methodId: checkChoices([draft.methodId], isDiaryMethod),
    doseGrams: number("doseGrams"),
    waterGrams: number("waterGrams"),
    yieldGrams: number("yieldGrams"),
    grindId: checkChoices([draft.grindId], isGrind),
    grinderSetting: line("grinderSetting"),
    celsius: number("celsius"),
    seconds: number("seconds"),
    flavorIds: checkChoices(draft.flavorIds, (id) => findFlavor(id) !== undefined),
    tasteIds: checkChoices(draft.tasteIds, isTaste),
    photoIds: new Set(draft.photoIds).size > MAX_PHOTOS_PER_ENTRY ? "TOO_LONG" : undefined,
    brewedAt: checkNumber(draft.brewedAt?.getUTCFullYear(), DIARY_YEARS),
  });
}

export function checkNumber(value: number | null | undefined, [min, max]: Range): Verdict {
  if (value == null) return undefined;
  if (!Number.isFinite(value)) return "INVALID_NUMBER";
  return value < min || value > max ? "OUT_OF_RANGE" : undefined;
}

export function checkChoices(
  ids: readonly (string | null | undefined)[] | null | undefined,
  isKnown: (id: string) => boolean,
): Verdict {
  return ids?.some((id) => id != null && !isKnown(id)) ? "UNKNOWN_VALUE" : undefined;
}

/** Grams of water for one gram of coffee; for espresso, grams in the cup. To two decimals. */
export function ratioOf(
  brew: Pick<EntryDraft, "methodId" | "doseGrams" | "waterGrams" | "yieldGrams">,
): number | null {
  const { methodId, doseGrams, waterGrams, yieldGrams } = brew;
  const liquid = methodId === "espresso" ? (yieldGrams ?? waterGrams) : (waterGrams ?? yieldGrams);
  return doseGrams && liquid ? Math.round((liquid / doseGrams) * 100) / 100 : null;
}
