import { z } from "zod";
import type { DateOrder } from "#server/domain/date-order.ts";
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { foldText } from "#server/domain/search-text.ts";

const YEAR_FIRST = /^(\d{4}) ?[-/.年]? ?(\d\d?) ?[-/.月]? ?(\d\d?)(?!\d)/u;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/u;

/** How the months begin in English and French. */
const MONTHS = "jan f mar ap|av may|mai jun|juin jul|juil au|ao sep oct nov dec"
  .split(" ")
  .map((opening) => new RegExp(`^(?:${opening})`, "u"));

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** The ISO day of a date as people and spreadsheets write it. A two-digit year must be last. */
export function parseDay(value: string, order: DateOrder): string | undefined {
  const text = value.normalize("NFKC");
  if (/^[345]\d{4}(?:[.,]\d+)?$/u.test(text)) {
    return new Date(SPREADSHEET_EPOCH + parseInt(text) * DAY_MILLISECONDS)
      .toISOString()
      .slice(0, 10);
  }
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year !== undefined) {
    return order === "MDY" ? isoDay(year, first, second) : isoDay(year, second, first);
  }
  const parts = /^\d{8}(?!\d)|^\d{4}\D/u.test(text) ? YEAR_FIRST.exec(text) : null;
  return parts ? isoDay(parts[1], parts[2], parts[3]) : dayWithMonthName(text);
}

/** The order that a column's own dates prove, by a number above 12; "either" if none does. */
export function provenDateOrder(values: readonly string[]): DateOrder | "either" | undefined {
  const dates = values.map((value) => YEAR_LAST.exec(value)).filter((date) => date !== null);
  if (dates.some((date) => Number(date[1]) > 12)) return "DMY";
  if (dates.some((date) => Number(date[2]) > 12)) return "MDY";
  return dates.length > 0 ? "either" : undefined;
}

function dayWithMonthName(text: string): string | undefined {
  const words = foldText(text).split(" ");
  const [day, year] = words.filter((word) => /^\d/u.test(word));
  const name = words.find(
    (word) => /^[a-z]+$/u.test(word) && !/^fri|^mardi/u.test(word) && monthOf(word) > 0,
  );
  return name && day && isoDay(year, String(monthOf(name)), String(parseInt(day)));
}

function monthOf(word: string): number {
  return MONTHS.findIndex((month) => month.test(word)) + 1;
}

function isoDay(year = "", month = "", day = ""): string | undefined {
  const fullYear = year.length === 2 ? `20${year}` : year;
  const iso = `${fullYear}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return z.iso.date().safeParse(iso).data;
}
