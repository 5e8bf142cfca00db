/** Works out which of a sheet's columns holds what. */
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import { foldText } from "#server/domain/search-text.ts";
import type { Table } from "#server/platform/tables/table.ts";
import { type Meaning, HEADERS } from "./headers.ts";
import { isKeyedByValue } from "./keys.ts";
import { readClock, readMoment } from "./moments.ts";
import { isTemperatureUnit, isUnit, type Notation, readGrams, readScore } from "./quantities.ts";
import { wordKey } from "./words.ts";

export interface Column extends Notation {
  readonly index: number;
  readonly header: string;
  /** Its cells that are not blank. */
  readonly values: readonly string[];
}

export interface Columns {
  readonly known: Partial<Record<Meaning, Column>>;
  readonly others: readonly Column[];
  /** The columns that count toward a row's key by their text. */
  readonly keyedByText: readonly Column[];
}

const MEANINGS = new Map<string, Meaning[]>();
for (const [meaning, headers] of Object.entries(HEADERS) as [Meaning, string][]) {
  for (const key of new Set(headers.split(", ").map(wordKey))) {
    MEANINGS.set(key, [...(MEANINGS.get(key) ?? []), meaning]);
  }
}

const LONGEST_HEADER = 100;
const BLANK = /^(?:[-–—−?？]*|#?n\/?a|null|none|なし|無)$/iu;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

/** Reads "Dose (g)", "dose_g", "doseGrams", "Water in ml" and "Rating /10". */
function readHeader(header: string): { meanings: readonly Meaning[]; unit: string } {
  const text = header
    .slice(0, LONGEST_HEADER)
    .replace(/ \(\d\)$/u, "")
    .replace(/(?<=[a-z])(?=[A-Z])/gu, " ");
  const [, name = "", aside = ""] =
    /^(.*?)(?:[(（[](.*)|(?:\/|out of|sur|[01] ?-) ?\d+)?$/isu.exec(text) ?? [];
  const words = foldText(name).split(" ");
  const last = words.at(-1) ?? "";

  const whole = MEANINGS.get(words.join(""));
  if (whole) return { meanings: whole, unit: wordKey(aside) || last };
  const stem = words.slice(0, -1).join(" ");
  const meanings = isUnit(last) ? MEANINGS.get(wordKey(stem.replace(/ (in|en)$/u, ""))) : undefined;
  return { meanings: meanings ?? [], unit: last };
}

export function isKnownHeader(header: string): boolean {
  return readHeader(header).meanings.length > 0;
}

const FIRST_CUP_SECONDS = 6 * 3600;

/** What the values must mostly be, for a header with several meanings to have this one. */
const SUITS: Partial<Record<Meaning, (cell: string, column: Column) => boolean>> = {
  brewedAt: (cell) => (readMoment(cell, "DMY") ?? readMoment(cell, "MDY")) !== undefined,
  clock: (cell, { unit }) => !isUnit(unit) && (readClock(cell)?.seconds ?? 0) >= FIRST_CUP_SECONDS,
  doseGrams: (cell, column) => readGrams(cell, column) !== undefined,
  rating: (cell, column) => readScore(cell, column) !== undefined,
};

function suits(meaning: Meaning, column: Column): boolean {
  const test = SUITS[meaning];
  const sample = column.values.slice(0, 200);
  return !test || sample.filter((cell) => test(cell, column)).length > sample.length / 2;
}

/** Some sheets give their units a row of their own, under the headers. */
export function withUnitsInHeaders(table: Table): Table {
  const [first, ...rows] = table.rows;
  const units = first?.cells.filter((cell) => !isBlank(cell)) ?? [];
  if (units.filter((cell) => isUnit(wordKey(cell))).length <= units.length / 2) return table;
  const headers = table.headers.map((header, index) =>
    first?.cells[index] && isKnownHeader(header) ? `${header} (${first.cells[index]})` : header,
  );
  return { ...table, headers, rows };
}

const QUANTITIES: readonly Meaning[] = [...fieldNames(ENTRY_FIELDS, { kind: "number" }), "rating"];

/** A sheet has one decimal mark. Where no number shows it, a semicolon between cells means a comma. */
function hasDecimalComma(numbers: readonly string[], delimiter: string): boolean {
  const shows = (pattern: RegExp): boolean => numbers.some((cell) => pattern.test(cell));
  return shows(/^\d+,\d\d?(?!\d)/u) || (delimiter === ";" && !shows(/^\d+\.\d\d?(?!\d)/u));
}

export function columnsOf({ headers, rows, delimiter }: Table): Columns {
  const read = headers.map((header, index) => {
    const { meanings: named, unit } = readHeader(header);
    const isHeat = named.includes("waterGrams") && isTemperatureUnit(unit);
    const meanings: readonly Meaning[] = isHeat ? ["celsius"] : named;
    const cells = meanings.length === 0 ? [] : rows.map((row) => row.cells[index] ?? "");
    return { meanings, index, header, unit, values: cells.filter((cell) => !isBlank(cell)) };
  });
  const numbers = read
    .filter(({ meanings }) => meanings.some((meaning) => QUANTITIES.includes(meaning)))
    .flatMap(({ values }) => values);
  const decimalComma = hasDecimalComma(numbers, delimiter);
  const meant = read.map(({ meanings, ...rest }) => ({
    meanings,
    column: { ...rest, decimalComma },
  }));

  const known: Columns["known"] = {};
  const others: Column[] = [];
  // Headers with one meaning choose first.
  for (const { meanings, column } of meant.toSorted(
    (a, b) => a.meanings.length - b.meanings.length,
  )) {
    const free = meanings.filter((meaning) => !known[meaning]);
    const isSure = meanings.length === 1;
    // Beside a brew time, "Time" is the time of day, however early.
    const fallback = known.seconds ? free.find((meaning) => meaning === "clock") : undefined;
    const meaning = free.find((one) => isSure || suits(one, column)) ?? fallback;
    if (meaning) known[meaning] = column;
    else others.push(column);
  }
  const later = Object.entries(known).flatMap(([meaning, column]) =>
    isKeyedByValue(meaning) ? [] : column,
  );
  others.sort((a, b) => a.index - b.index);
  return { known, others, keyedByText: [...others, ...later] };
}
