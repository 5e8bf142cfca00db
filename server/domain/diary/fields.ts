/** The kinds of field that an entry or a bag is made of, and what can be done with a table of them. */
import type { Range } from "#server/domain/school/recipes.ts";
import {
  checkText,
  type FieldError,
  fieldErrorsOf,
  type Verdict,
} from "#server/domain/validation.ts";
import { isDay } from "#server/domain/days.ts";
import { type FieldName, recordOf } from "#server/domain/field-table.ts";

/** For each kind, the type of its value and the rule that a field of that kind declares. */
interface Kinds {
  text: { value: string; rule: { maxLength: number; required?: true; multiline?: true } };
  integer: { value: number; rule: { range: Range } };
  number: { value: number; rule: { range: Range; unit: string } };
  boolean: { value: boolean; rule: unknown };
  choice: { value: string; rule: { options: readonly string[] } };
  choices: { value: readonly string[]; rule: { options: readonly string[] } };
  /** Written YYYY-MM-DD. */
  day: { value: string; rule: { years: Range } };
  instant: { value: Date; rule: { years: Range } };
  /** The id of another row. Whether that row exists is for the server to say. */
  link: { value: string; rule: unknown };
  links: { value: readonly string[]; rule: { maxCount: number } };
}

export type FieldKind = keyof Kinds;

interface Traits {
  /** Whether the diary's search looks in it. */
  readonly searched?: true;
  /** Its column in the exported sheet. Scripts rely on it, so it never changes. */
  readonly csvHeader?: string;
  /** For the API's output. Without one, the API describes it by its kind and limits. */
  readonly description?: string;
  /** Likewise, for the API's input. */
  readonly inputDescription?: string;
}

export type Field<Kind extends FieldKind = FieldKind> = {
  [One in Kind]: Traits & { readonly kind: One } & Readonly<Kinds[One]["rule"]>;
}[Kind];

export type FieldTable = Readonly<Record<string, Field>>;

/** What a draft holds for a field of this kind. */
export type FieldValue<Kind extends FieldKind = FieldKind> = Kinds[Kind]["value"];

/** What a form or a program sends. */
export type Draft<Table extends FieldTable> = {
  readonly [Name in keyof Table]?: FieldValue<Table[Name]["kind"]> | null;
};

/** The table without its fields of these kinds. */
export function withoutKinds<Table extends FieldTable, Kind extends FieldKind>(
  table: Table,
  ...kinds: Kind[]
): Omit<Table, FieldName<Table, { kind: Kind }>> {
  const kept = Object.entries(table).filter(
    ([, field]) => !kinds.some((one) => one === field.kind),
  );
  return Object.fromEntries(kept) as never;
}

/** The source's value for each of the table's fields, in the table's order, and nothing else. */
export function valuesOf<Name extends string, Source extends Record<Name, unknown>>(
  table: Record<Name, Field>,
  source: Source,
): Pick<Source, Name> {
  return recordOf(Object.keys(table) as Name[], (name) => source[name]) as Pick<Source, Name>;
}

/** One function for each kind of field. */
export type ByKind<Result> = {
  readonly [Kind in FieldKind]: (
    value: FieldValue<Kind> | null | undefined,
    field: Field<Kind>,
  ) => Result;
};

/** Passes each value of a draft, given or not, through the function for its field's kind. */
export function mapDraft<Table extends FieldTable, Functions extends ByKind<unknown>>(
  table: Table,
  draft: Draft<Table>,
  functions: Functions,
): { [Name in keyof Table]: ReturnType<Functions[Table[Name]["kind"]]> } {
  // TypeScript cannot follow that a name's field, value and function are all of one kind.
  const mapped: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(table)) {
    mapped[name] = functions[field.kind](draft[name] as never, field as never);
  }
  return mapped as never;
}

export const CHECKS: ByKind<Verdict> = {
  text: (text, { maxLength, required, multiline }) =>
    checkText(text, { maxLength, multiline, optional: !required }),
  integer: (number, { range }) =>
    Number.isInteger(number ?? 0) ? checkNumber(number, range) : "INVALID_NUMBER",
  number: (number, { range }) => checkNumber(number, range),
  boolean: () => undefined,
  choice: (id, { options }) => (id == null || options.includes(id) ? undefined : "UNKNOWN_VALUE"),
  choices: (ids, { options }) =>
    ids?.some((id) => !options.includes(id)) ? "UNKNOWN_VALUE" : undefined,
  day(day, { years }) {
    if (day == null) return undefined;
    return isDay(day) ? checkNumber(Number(day.slice(0, 4)), years) : "INVALID_NUMBER";
  },
  instant: (instant, { years }) => checkNumber(instant?.getUTCFullYear(), years),
  link: () => undefined,
  links: (ids, { maxCount }) => (new Set(ids).size > maxCount ? "TOO_LONG" : undefined),
};

export function checkDraft<Table extends FieldTable>(
  table: Table,
  draft: Draft<Table>,
): FieldError[] {
  return fieldErrorsOf(mapDraft(table, draft, CHECKS));
}

export function checkNumber(value: number | null | undefined, [min, max]: Range): Verdict {
  if (value == null) return undefined;
  if (!Number.isFinite(value)) return "INVALID_NUMBER";
  return value < min || value > max ? "OUT_OF_RANGE" : undefined;
}
