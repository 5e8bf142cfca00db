/** Reads an .xlsx workbook into the text that each sheet would be if it were saved as CSV. */
import { stringify } from "csv-stringify/sync";
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { messageOf } from "#server/platform/operator-error.ts";
import type { Packed } from "#server/platform/formats/zip-reader.ts";
import { type FileOptions, recall } from "./choices.ts";
import { listSome, quote } from "./quoting.ts";
import { TableError } from "./table-error.ts";
import { findHeaders, type TableOptions } from "./table.ts";

export interface Sheet {
  readonly name: string;
  readonly text: string;
}

/** A time without a day is counted from one of these. */
const EPOCHS = [Date.UTC(1904, 0, 1), Date.UTC(1899, 11, 30)];
const FIRST_REAL_DAY = Date.UTC(1905, 0, 1);
/** What Excel shows of a number. */
const DIGITS = 15;
const FILLED_CELL = / r="([A-Z]+)(\d+)"[^<>/]*>/gu;
const MOST_CELLS = 20_000_000;

export function isWorkbook(files: readonly Packed[]): boolean {
  return files.some(({ path }) => path === "xl/workbook.xml");
}

/** The parts that `readWorkbook` unpacks. */
export function workbookParts(files: readonly Packed[]): Packed[] {
  return files.filter(({ path }) => /\.(xml|rels)$/u.test(path));
}

/** The caller has checked the sizes that the parts state. */
export async function readWorkbook(bytes: Buffer, parts: readonly Packed[]): Promise<Sheet[]> {
  for (const part of parts) await checkPart(part);
  const { default: readExcelFile } = await import("read-excel-file/universal");
  const sheets = await readExcelFile(new Uint8Array(bytes).buffer).catch((error: unknown) => {
    throw new TableError("DAMAGED", `The workbook cannot be read: ${messageOf(error)}`);
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: `sep=,\n${stringify(data.map((row) => row.map(textOf)))}`,
  }));
}

/** The library believes the size that a part states, and fills the whole rectangle around its cells. */
async function checkPart(part: Packed): Promise<void> {
  let [width, height] = [0, 0];
  for await (const chunk of part.read()) {
    for (const [, letters = "", row] of chunk.toString("latin1").matchAll(FILLED_CELL)) {
      const column = Array.from(letters).reduce((sum, one) => sum * 26 + parseInt(one, 36) - 9, 0);
      [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    }
  }
  if (width * height > MOST_CELLS) {
    const message = `A sheet spans ${width} columns and ${height} rows. Delete the cells that lie far from its table.`;
    throw new TableError("FILE_TOO_LARGE", message);
  }
}

/** The sheet that was chosen, now or last time, or else the first with the most wanted headers. */
export function chooseSheet(
  sheets: readonly Sheet[],
  options: FileOptions & TableOptions,
  isWanted: (header: string) => boolean = options.isKnownHeader,
): Sheet {
  if (options.sheet !== undefined) {
    const chosen = sheets.find(({ name }) => name === options.sheet);
    if (chosen) return chosen;
    const names = listSome(sheets.map(({ name }) => quote(name)));
    const message = `There is no sheet ${quote(options.sheet)}. The workbook has ${names}.`;
    throw new TableError("UNKNOWN_CHOICE", message);
  }
  const [best] = sheets
    .map((sheet) => {
      const headers = findHeaders(sheet.text, options);
      const wasChosen = recall(options, headers)?.choices.sheet === sheet.name;
      const wanted = headers.filter(isWanted).length;
      return { sheet, rank: wasChosen ? Infinity : wanted + Math.sign(headers.length) };
    })
    .sort((a, b) => b.rank - a.rank);
  if (!best) throw new TableError("EMPTY", "The workbook has no sheets.");
  return best.sheet;
}

function textOf(cell: unknown): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(DIGITS)));
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (cell instanceof Date) return momentText(Math.round(cell.getTime() / 1000) * 1000);
  return typeof cell === "string" ? cell : "";
}

/** A workbook has no time zones, so the library gives the wall clock as UTC. */
function momentText(time: number): string {
  const iso = new Date(time).toJSON() as string | null;
  if (iso === null) return "";
  if (time >= FIRST_REAL_DAY) {
    return iso.slice(0, time % DAY_MILLISECONDS === 0 ? 10 : 19).replace("T", " ");
  }
  const hours = Math.floor((time - (EPOCHS.find((epoch) => epoch <= time) ?? time)) / 3_600_000);
  const hasSeconds = hours === 0 || time % 60_000 !== 0;
  return `${hours}${iso.slice(13, hasSeconds ? 19 : 16)}`;
}
