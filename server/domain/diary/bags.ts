/** What a bag of beans may hold. */
import { addDays, utcDay } from "#server/domain/days.ts";
import { type FieldError, fieldErrorsOf, type Verdict } from "#server/domain/validation.ts";
import { DIARY_YEARS } from "./entry.ts";
import { checkDraft, CHECKS, type Draft, type FieldTable } from "./fields.ts";

const LINE = { kind: "text", maxLength: 200 } as const;

/** Like `ENTRY_FIELDS`. A field with a `csvHeader` is repeated on the row of each of its entries. */
export const BAG_FIELDS = {
  name: {
    ...LINE,
    required: true,
    searched: true,
    csvHeader: "Bag",
    description: "The coffee's name.",
  },
  roaster: { ...LINE, searched: true, csvHeader: "Roaster" },
  origin: { ...LINE, searched: true, csvHeader: "Origin" },
  varietal: { ...LINE, searched: true, csvHeader: "Varietal" },
  process: { ...LINE, searched: true, csvHeader: "Process" },
  roastDate: {
    kind: "day",
    years: DIARY_YEARS,
    csvHeader: "Roast date",
    description: "The same in every time zone.",
    inputDescription: "As printed on the bag.",
  },
  gramsBought: { kind: "number", range: [1, 100_000], unit: "g", description: "When it was full." },
  notes: { kind: "text", maxLength: 10_000, multiline: true },
  finished: { kind: "boolean", description: "Whether the member has put it away." },
} as const satisfies FieldTable;

export type BagDraft = Draft<typeof BAG_FIELDS>;

export function checkBag(draft: BagDraft): FieldError[] {
  return checkDraft(BAG_FIELDS, draft);
}

/** A bag can be ordered this long before it is roasted. */
const ROAST_AHEAD_DAYS = 90;

/** For the form alone, where it is a typing error. The API has always taken a date ahead, and no chart uses it. */
export function checkRoastDate({ roastDate }: BagDraft, now: Date): FieldError[] {
  const isAhead = roastDate != null && roastDate > addDays(utcDay(now), ROAST_AHEAD_DAYS);
  return fieldErrorsOf({ roastDate: isAhead ? "IN_FUTURE" : undefined });
}

/** Whether it is a day that a diary can hold. */
export function checkDay(day: string | null | undefined): Verdict {
  return CHECKS.day(day, BAG_FIELDS.roastDate);
}

/** To a tenth of a gram, and never less than nothing. */
export function gramsLeft(gramsBought: number | null, gramsUsed: number): number | null {
  return gramsBought === null ? null : Math.max(0, Math.round((gramsBought - gramsUsed) * 10) / 10);
}
