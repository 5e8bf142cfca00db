/** Works out which of a sheet's columns holds what. */
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { SHEET_FIELDS, type SheetField } from "#server/domain/diary/sheet-fields.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import type { ColumnChoice, ColumnReading } from "#server/domain/imports.ts";
import { wordKey } from "#server/domain/search-text.ts";
import { measureOf, type Notation } from "#server/modules/diary/transfer/read/quantities.ts";
import {
  describeColumn,
  type GuessedColumn,
  placeChosen,
  placeGuessed,
} from "#server/platform/tables/mapping.ts";
import type { Table } from "#server/platform/tables/table.ts";
import { isDate, readClock, readOffset } from "./moments.ts";
import { guesser, type Meaning } from "./vocabulary.ts";

export interface Column extends GuessedColumn<Meaning>, Notation {
  readonly index: number;
  /** Whether a person has said what it holds. */
  readonly isChosen?: boolean;
}

export interface Columns {
  readonly all: readonly Column[];
  readonly known: Partial<Record<Meaning, Column>>;
}

export const QUANTITIES: readonly Meaning[] = [
  ...fieldNames(ENTRY_FIELDS, { kind: "number" }),
  "rating",
];

const BLANK = /^(?:[-–—−?？]*|#?n\/?a|null|none|なし|無)$/iu;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

/** Some sheets give their units a row of their own, under the headers. */
export function unitsOf({ rows }: Table): readonly string[] | undefined {
  const filled = rows[0]?.cells.filter((cell) => !isBlank(cell)) ?? [];
  const units = filled.filter((cell) => measureOf(wordKey(cell)));
  return units.length > filled.length / 2 ? rows[0]?.cells : undefined;
}

export function columnsOf(
  { headers, rows, delimiter }: Table,
  units: readonly string[],
  choices: readonly ColumnChoice[],
): Columns {
  const guessed = headers.map((header, index) => {
    const label = units[index] ? `${header} (${units[index]})` : header;
    const values = rows.map(({ cells }) => cells[index] ?? "").filter((cell) => !isBlank(cell));
    const guesses = guesser.guess(label, values);
    return { index, header, values, guesses, unit: guesser.unitOf(label) };
  });
  const chosen = placeChosen(guessed, choices, SHEET_FIELDS).map(({ field, column }) => ({
    column,
    field: field === "brewedAt" ? partOfMoment(column.values) : field,
  }));
  const placed = placeGuessed(guessed, chosen);

  const numbers = placed.flatMap(({ field, column }) =>
    field && QUANTITIES.includes(field) ? column.values : [],
  );
  const decimalComma = hasDecimalComma(numbers, delimiter);
  const all = guessed.map((column) => ({
    ...column,
    decimalComma,
    isChosen: chosen.some((one) => one.column === column),
  }));
  const known: Columns["known"] = {};
  // Of two columns that were chosen for one field, the later has it.
  for (const { field, column } of placed) if (field) known[field] = all[column.index];
  return { all, known };
}

function partOfMoment(values: readonly string[]): Meaning {
  if (values.some(isDate)) return "brewedAt";
  if (values.some((cell) => readOffset(cell) !== undefined)) return "zone";
  return values.some(readClock) ? "clock" : "brewedAt";
}

/** A sheet has one decimal mark. Where no number shows it, a semicolon between cells means a comma. */
function hasDecimalComma(numbers: readonly string[], delimiter: string): boolean {
  const shows = (pattern: RegExp): boolean => numbers.some((cell) => pattern.test(cell));
  return shows(/^\d+,\d\d?(?!\d)/u) || (delimiter === ";" && !shows(/^\d+\.\d\d?(?!\d)/u));
}

export function describeColumns({ all, known }: Columns): ColumnReading[] {
  const meanings = Object.entries(known) as [Meaning, Column][];
  return all.map((column) => {
    const [meaning = null] = meanings.find(([, one]) => one === column) ?? [];
    const field: SheetField | null =
      meaning === "clock" || meaning === "zone" ? "brewedAt" : meaning;
    return describeColumn(column, field);
  });
}
