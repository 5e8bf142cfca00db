/** Gives each field its column: the one that a person chose, or else the best guess. */
import type { ColumnChoice, ColumnReading } from "#server/domain/imports.ts";
import { wordKey } from "#server/domain/search-text.ts";
import type { Guess } from "./guess.ts";
import { headerKey } from "./header-words.ts";
import { listSome, quote, shorten } from "./quoting.ts";
import { TableError } from "./table-error.ts";

export interface GuessedColumn<Field> {
  readonly header: string;
  /** Those that are not blank. */
  readonly values: readonly string[];
  readonly guesses: readonly Guess<Field>[];
}

export interface Placement<Field, Column> {
  readonly field: Field | null;
  readonly column: Column;
  /** Absent when a person chose it. */
  readonly score?: number;
}

const VALUES_SHOWN = 3;
const VALUES_SEARCHED = 200;
const LONGEST_SHOWN = 60;

/** Throws unless the file has each header, and the import each field. */
export function placeChosen<Field extends string, Column extends GuessedColumn<unknown>>(
  columns: readonly Column[],
  choices: readonly ColumnChoice[],
  fields: readonly Field[],
): Placement<Field, Column>[] {
  return choices.map((choice) => {
    const named = choice.field;
    const field = named === null ? null : fields.find((one) => wordKey(one) === wordKey(named));
    if (field === undefined) {
      const message = `There is no field ${quote(named ?? "")}. Choose from: ${fields.join(", ")}.`;
      throw new TableError("UNKNOWN_CHOICE", message);
    }
    const column =
      columns.find(({ header }) => header === choice.header) ??
      columns.find(({ header }) => headerKey(header) === headerKey(choice.header));
    if (column) return { field, column };
    const message = `There is no column ${quote(choice.header)}. ${whatItHas(columns)}.`;
    throw new TableError("UNKNOWN_CHOICE", message);
  });
}

/** Adds the guesses for the columns and fields that are left. The earlier column wins a tie. */
export function placeGuessed<Field, Column extends GuessedColumn<Field>>(
  columns: readonly Column[],
  chosen: readonly Placement<Field, Column>[],
): Placement<Field, Column>[] {
  const isEmpty = ({ values }: Column): number => Number(values.length === 0);
  const candidates = columns
    .flatMap((column) => column.guesses.map((guess) => ({ ...guess, column })))
    .sort((a, b) => isEmpty(a.column) - isEmpty(b.column) || b.score - a.score);
  const placed = [...chosen];
  for (const one of candidates) {
    if (placed.some(({ field, column }) => field === one.field || column === one.column)) continue;
    placed.push(one);
  }
  return placed;
}

export function describeColumn(
  { header, values }: GuessedColumn<unknown>,
  field: string | null,
): ColumnReading {
  const shown = [...new Set(values.slice(0, VALUES_SEARCHED))].slice(0, VALUES_SHOWN);
  return { header, field, values: shown.map((value) => shorten(value, LONGEST_SHOWN)) };
}

export function whatItHas(columns: readonly { readonly header: string }[]): string {
  const headers = columns.map(({ header }) => quote(header));
  return `The file has ${listSome(headers, 20) || "no columns"}`;
}
