import { CsvError, parse } from "csv-parse/sync";
import { shorten } from "./quoting.ts";
import { TableError } from "./table-error.ts";

export interface TableRow {
  /** As a spreadsheet numbers it: blank rows count, and a line break inside a cell does not. */
  readonly row: number;
  /** Trimmed, without the empty ones at the end. */
  readonly cells: readonly string[];
}

export interface Table {
  /** All different and none empty: "Name", "Name (2)", "Column 3". */
  readonly headers: readonly string[];
  /** What follows the header, without blank rows and repeats of the header. */
  readonly rows: readonly TableRow[];
  readonly delimiter: string;
  /** The first few lines above the header, which no row holds. */
  readonly titles: readonly string[];
}

export interface TableOptions {
  /** Tells the header row from the titles above it, and so the right delimiter from the wrong. */
  readonly isKnownHeader: (cell: string) => boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
const DELIMITER_LINE = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\n|\r)/iu;
const ROWS_SEARCHED_FOR_HEADER = 50;
const MOST_TITLES = 10;
const LONGEST_TITLE = 100;
const SAMPLE_LENGTH = 65_536;

/** Reads delimited text as spreadsheets save it and as people type it. */
export function readTable(text: string, options: TableOptions): Table {
  const { body, layout } = findLayout(text, options);

  // Parsed first, since an open quote is a better explanation than the header that it swallowed.
  const records = parseRows(body, layout?.delimiter ?? ",", { width: layout?.header.width });
  if (layout === undefined) {
    throw new TableError(
      "NO_HEADER",
      "The file has no header row with columns separated by commas, semicolons or tabs.",
    );
  }
  const { header, delimiter } = layout;
  const rows = records.filter(({ row, cells }) => row > header.row && !same(cells, header.cells));
  if (rows.length === 0) throw new TableError("NO_ROWS", "The file has a header but no rows.");
  checkIntact(rows, layout, /[\r\n]$/u.test(body));
  return {
    headers: distinctHeaders(header.cells, header.width),
    rows: rows.map(({ row, cells }) => ({ row, cells })),
    delimiter,
    titles: records
      .slice(0, MOST_TITLES)
      .filter(({ row }) => row < header.row)
      .map(({ cells }) => shorten(cells.filter(Boolean).join(", "), LONGEST_TITLE)),
  };
}

/** The headers that `readTable` would give, or none, from the start of the text alone. */
export function findHeaders(text: string, options: TableOptions): string[] {
  const header = findLayout(text, options).layout?.header;
  return header ? distinctHeaders(header.cells, header.width) : [];
}

interface ParsedRow extends TableRow {
  /** How many cells it has, counting the empty ones at the end. */
  readonly width: number;
}

interface Layout {
  readonly delimiter: string;
  readonly header: ParsedRow;
  readonly known: number;
}

function findLayout(
  text: string,
  { isKnownHeader }: TableOptions,
): { body: string; layout: Layout | undefined } {
  const [declaration = "", declared] = DELIMITER_LINE.exec(text) ?? [];
  const body = text.slice(declaration.length);
  const [layout] = (declared === undefined ? DELIMITERS : [declared])
    .flatMap((delimiter) => headerCandidates(body, delimiter, isKnownHeader))
    .sort((a, b) => b.known - a.known || b.header.cells.length - a.header.cells.length);
  return { body, layout };
}

function headerCandidates(
  text: string,
  delimiter: string,
  isKnownHeader: TableOptions["isKnownHeader"],
): Layout[] {
  return parseRows(text.slice(0, SAMPLE_LENGTH), delimiter, { isSample: true })
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map((header) => ({
      delimiter,
      header,
      known: header.cells.filter((cell) => cell !== "" && isKnownHeader(cell)).length,
    }))
    .filter(({ known, header }) => known > 0 || !header.cells.some(isNumber));
}

function parseRows(
  text: string,
  delimiter: string,
  { isSample = false, width = 1 } = {},
): ParsedRow[] {
  // The parser builds a costly error for each row that is not as wide as the first, which is often
  // a title. A blank row 0 of the header's width spares that.
  const rowZero = `""${delimiter.repeat(width - 1)}\n`;
  try {
    return parse(rowZero + text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      ...(isSample && { to: ROWS_SEARCHED_FOR_HEADER + 1, skip_records_with_error: true }),
    })
      .map((record, index) => {
        const cells = record.map((cell) => cell.trim());
        const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
        return { row: index, cells: filled, width: cells.length };
      })
      .filter(({ cells }) => cells.length > 0);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw brokenQuotes(Number(error.records));
  }
}

/** Two kinds of damage parse without complaint, and would lose data silently. */
function checkIntact(
  rows: readonly ParsedRow[],
  { header, delimiter }: Layout,
  endsWithLineBreak: boolean,
): void {
  // A stray opening quote swallows every row up to the next quote, and stays in its cell.
  const holdsRows = (cell: string): boolean =>
    cell.startsWith('"') && /[\r\n]/u.test(cell) && cell.split(delimiter).length >= header.width;
  const swallower = rows.find(({ cells }) => cells.some(holdsRows));
  if (swallower) throw brokenQuotes(swallower.row);

  const firstShort = rows.find(({ width }) => width < header.cells.length);
  if (firstShort && firstShort === rows.at(-1) && rows.length > 1 && !endsWithLineBreak) {
    const { row } = firstShort;
    throw new TableError("CUT_SHORT", `The file is cut short in the middle of row ${row}.`, row);
  }
}

function brokenQuotes(row: number): TableError {
  const message = `A quotation mark opened on row ${row} is never closed. The file may be cut short.`;
  return new TableError("BROKEN_QUOTES", message, row);
}

function distinctHeaders(cells: readonly string[], width: number): string[] {
  const counts = new Map<string, number>();
  return Array.from({ length: width }, (_, index) => {
    const cell = cells[index]?.replace(/\s+/gu, " ") ?? "";
    const name = cell === "" ? `Column ${index + 1}` : cell;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

function isNumber(cell: string): boolean {
  return /^-?\d+[.,]\d+$/u.test(cell);
}

function same(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((cell, index) => cell === other[index]);
}
