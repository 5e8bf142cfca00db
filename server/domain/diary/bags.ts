/** What a bag of beans may hold. */
import { checkNumber, DIARY_YEARS } from "./entry.ts";
import { isDay } from "./days.ts";
import type { Range } from "#server/domain/school/recipes.ts";
import {
  checkText,
  type FieldError,
  fieldErrorsOf,
  type Verdict,
} from "#server/domain/validation.ts";

export const BAG_MAX_LENGTHS = {
  name: 200,
  roaster: 200,
  origin: 200,
  varietal: 200,
  process: 200,
  notes: 10_000,
} as const;

export const BAG_GRAMS: Range = [1, 100_000];

export interface BagDraft {
  readonly name?: string | null;
  readonly roaster?: string | null;
  readonly origin?: string | null;
  readonly varietal?: string | null;
  readonly process?: string | null;
  /** YYYY-MM-DD. */
  readonly roastDate?: string | null;
  readonly gramsBought?: number | null;
  readonly notes?: string | null;
  readonly finished?: boolean | null;
}

export function checkBag(draft: BagDraft): FieldError[] {
  const line = (field: "roaster" | "origin" | "varietal" | "process"): Verdict =>
    checkText(draft[field], { maxLength: BAG_MAX_LENGTHS[field], optional: true });

  return fieldErrorsOf({
    name: checkText(draft.name, { maxLength: BAG_MAX_LENGTHS.name }),
    roaster: line("roaster"),
    origin: line("origin"),
    varietal: line("varietal"),
    process: line("process"),
    roastDate: checkDay(draft.roastDate),
    gramsBought: checkNumber(draft.gramsBought, BAG_GRAMS),
    notes: checkText(draft.notes, {
      maxLength: BAG_MAX_LENGTHS.notes,
      optional: true,
      multiline: true,
    }),
  });
}

export function checkDay(day: string | null | undefined): Verdict {
  if (day == null) return undefined;
  return isDay(day) ? checkNumber(Number(day.slice(0, 4)), DIARY_YEARS) : "INVALID_NUMBER";
}

/** To a tenth of a gram, and never less than nothing. */
export function gramsLeft(gramsBought: number | null, gramsUsed: number): number | null {
  return gramsBought === null ? null : Math.max(0, Math.round((gramsBought - gramsUsed) * 10) / 10);
}
