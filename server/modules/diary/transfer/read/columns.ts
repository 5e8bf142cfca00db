/** Works out which of a sheet's columns holds what. */
import { foldText } from "#server/domain/search-text.ts";
import type { Table } from "#server/platform/tables/table.ts";
import { type Field, HEADERS } from "./headers.ts";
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
  readonly known: Partial<Record<Field, Column>>;
  readonly others: readonly Column[];
}

const FIELDS = new Map<string, Field[]>();
for (const [field, headers] of Object.entries(HEADERS) as [Field, string][]) {
  for (const key of new Set(headers.split(", ").map(wordKey))) {
    FIELDS.set(key, [...(FIELDS.get(key) ?? []), field]);
  }
}

const LONGEST_HEADER = 100;
const BLANK = /^(?:[-–—−?？]*|#?n\/?a|null|none|なし|無)$/iu;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

/** Reads "Dose (g)", "dose_g", "doseGrams", "Water in ml" and "Rating /10". */
function meaningOf(header: string): { fields: readonly Field[]; unit: string } {
  const text = header
    .slice(0, LONGEST_HEADER)
    .replace(/ \(\d\)$/u, "")
    .replace(/(?<=[a-z])(?=[A-Z])/gu, " ");
  const [, name = "", aside = ""] =
    /^(.*?)(?:[(（[](.*)|(?:\/|out of|sur|[01] ?-) ?\d+)?$/isu.exec(text) ?? [];
  const words = foldText(name).split(" ");
  const last = words.at(-1) ?? "";

  const whole = FIELDS.get(words.join(""));
  if (whole) return { fields: whole, unit: wordKey(aside) || last };
  const stem = words.slice(0, -1).join(" ");
  const fields = isUnit(last) ? FIELDS.get(wordKey(stem.replace(/ (in|en)$/u, ""))) : undefined;
  return { fields: fields ?? [], unit: last };
}

export function isKnownHeader(header: string): boolean {
  return meaningOf(header).fields.length > 0;
}

const FIRST_CUP_SECONDS = 6 * 3600;

/** What the values must mostly be, for a header with several meanings to have this one. */
const SUITS: Partial<Record<Field, (cell: string, column: Column) => boolean>> = {
  date: (cell) => (readMoment(cell, "DMY") ?? readMoment(cell, "MDY")) !== undefined,
  clock: (cell, { unit }) => !isUnit(unit) && (readClock(cell)?.seconds ?? 0) >= FIRST_CUP_SECONDS,
  dose: (cell, column) => readGrams(cell, column) !== undefined,
  rating: (cell, column) => readScore(cell, column) !== undefined,
};

function suits(field: Field, column: Column): boolean {
  const test = SUITS[field];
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

const QUANTITIES: readonly Field[] = [
  "dose",
  "water",
  "yield",
  "temperature",
  "duration",
  "rating",
];

/** A sheet has one decimal mark. Where no number shows it, a semicolon between cells means a comma. */
function hasDecimalComma(numbers: readonly string[], delimiter: string): boolean {
  const shows = (pattern: RegExp): boolean => numbers.some((cell) => pattern.test(cell));
  return shows(/^\d+,\d\d?(?!\d)/u) || (delimiter === ";" && !shows(/^\d+\.\d\d?(?!\d)/u));
}

export function columnsOf({ headers, rows, delimiter }: Table): Columns {
  const read = headers.map((header, index) => {
    const { fields: named, unit } = meaningOf(header);
    const isHeat = named.includes("water") && isTemperatureUnit(unit);
    const fields: readonly Field[] = isHeat ? ["temperature"] : named;
    const cells = fields.length === 0 ? [] : rows.map((row) => row.cells[index] ?? "");
    return { fields, index, header, unit, values: cells.filter((cell) => !isBlank(cell)) };
  });
  const numbers = read
    .filter(({ fields }) => fields.some((field) => QUANTITIES.includes(field)))
    .flatMap(({ values }) => values);
  const decimalComma = hasDecimalComma(numbers, delimiter);
  const meant = read.map(({ fields, ...rest }) => ({ fields, column: { ...rest, decimalComma } }));

  const known: Columns["known"] = {};
  const others: Column[] = [];
  // Headers with one meaning choose first.
  for (const { fields, column } of meant.toSorted((a, b) => a.fields.length - b.fields.length)) {
    const free = fields.filter((field) => !known[field]);
    const isSure = fields.length === 1;
    // Beside a brew time, "Time" is the time of day, however early.
    const fallback = known.duration ? free.find((field) => field === "clock") : undefined;
    const field = free.find((one) => isSure || suits(one, column)) ?? fallback;
    if (field) known[field] = column;
    else others.push(column);
  }
  return { known, others: others.sort((a, b) => a.index - b.index) };
}
