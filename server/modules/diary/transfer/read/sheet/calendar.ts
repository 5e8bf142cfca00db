/** What a sheet's dates leave unsaid: the order of day and month, and the year. */
import { DATE_ORDERS, type DateOrder } from "#server/domain/date-order.ts";
import { daysBetween } from "#server/domain/days.ts";
import type { ImportChoices } from "#server/domain/imports.ts";
import { ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import type { TableRow } from "#server/platform/tables/table.ts";
import { LEAP_YEAR, provenOrder, readMoment, withYear } from "./moments.ts";

const HALF_A_YEAR = 183;
/** A longer step between two dates does not show which way a log runs. */
const SHORT_STEP = 90;

interface Answers extends Pick<ImportChoices, "dateOrder"> {
  readonly usualDateOrder?: DateOrder | undefined;
}

/** Throws a question unless the dates or the person say. `isOpen` is true if the dates do not. */
export function dateOrderOf(
  cells: readonly string[],
  headers: readonly string[],
  { dateOrder, usualDateOrder }: Answers,
): { dateOrder: DateOrder; isOpen: boolean } {
  // Only Chinese and Japanese put a year of two digits first. Without a year, the month is first.
  const isEastAsian = /\p{Script=Han}/u.test(headers.join(""));
  const written = new Map([...new Set(cells)].map((cell) => [withYear(cell, LEAP_YEAR), cell]));
  const lacksYears = [...written].some(([dated, cell]) => dated !== cell);
  const possible = DATE_ORDERS.filter((order) =>
    isEastAsian ? !lacksYears || order === "MDY" : order !== "YMD",
  );
  const proven = provenOrder([...written.keys()], possible);
  if (typeof proven === "string") return { dateOrder: dateOrder ?? proven, isOpen: false };

  const answer = dateOrder ?? proven.readings.find(({ order }) => order === usualDateOrder)?.order;
  if (answer) return { dateOrder: answer, isOpen: true };
  const question = { ...proven, written: written.get(proven.written) ?? "", lacksYear: lacksYears };
  const choices = proven.readings.map(
    ({ order, day }) => `${lacksYears ? day.slice(5) : day} (dateOrder=${order})`,
  );
  const message = `The date ${question.written} could be ${choices.join(" or ")}. Say which.`;
  throw new ImportError("AMBIGUOUS_DATES", message, { question });
}

/**
 * Gives each date without a year that of the date above it, or the next where the log runs over
 * New Year. Throws a question if the first has none.
 */
export function withYears(
  rows: readonly TableRow[],
  index: number,
  { dateOrder, year }: { dateOrder: DateOrder; year: number | undefined },
): readonly TableRow[] {
  const dayOf = (text: string): string | undefined => readMoment(text, dateOrder)?.day;
  const cells = rows.map((row) => row.cells[index] ?? "");
  if (!cells.some(hasNoYear)) return rows;
  const direction = directionOf(cells.flatMap((cell) => dayOf(withYear(cell, LEAP_YEAR)) ?? []));
  let above: string | undefined;

  function dated(cell: string): string {
    const before = above && dayOf(above);
    if (!before) {
      if (year !== undefined) return withYear(cell, year);
      const message = `The date ${cell} has no year. Say which it is in, as in year=2026.`;
      throw new ImportError("MISSING_YEAR", message, { yearQuestion: { written: cell } });
    }
    const text = withYear(cell, parseInt(before));
    const isAgainst = direction * daysBetween(before, dayOf(text) ?? "") < -HALF_A_YEAR;
    return isAgainst ? withYear(cell, parseInt(before) + direction) : text;
  }

  return rows.map((row) => {
    const cell = row.cells[index] ?? "";
    const example = withYear(cell, LEAP_YEAR);
    if (example === cell) {
      if (/\d/u.test(cell)) above = cell;
      return row;
    }
    if (!dayOf(example)) return row;
    above = dated(cell);
    return { ...row, cells: row.cells.with(index, above) };
  });
}

function hasNoYear(cell: string): boolean {
  return withYear(cell, LEAP_YEAR) !== cell;
}

/** -1 for a log that has its latest brew first. */
function directionOf(days: readonly string[]): number {
  const steps = days.slice(1).map((day, index) => {
    const step = daysBetween(days[index] ?? "", day);
    return step - 366 * Math.round(step / 366);
  });
  const votes = steps.filter((step) => Math.abs(step) <= SHORT_STEP).map(Math.sign);
  return votes.reduce((sum, vote) => sum + vote, 0) < 0 ? -1 : 1;
}

/** A roast date without a year is the last such day before its brew. */
export function withRoastYears(
  rows: readonly TableRow[],
  roastIndex: number,
  brewIndex: number,
  dateOrder: DateOrder,
): TableRow[] {
  const dayOf = (text = ""): string | undefined => readMoment(text, dateOrder)?.day;
  return rows.map((row) => {
    const cell = row.cells[roastIndex] ?? "";
    const brewed = hasNoYear(cell) ? dayOf(row.cells[brewIndex]) : undefined;
    if (brewed === undefined) return row;
    const texts = [0, 1].map((step) => withYear(cell, parseInt(brewed) - step));
    const dated = texts.find((text) => (dayOf(text) ?? "9") <= brewed);
    return dated ? { ...row, cells: row.cells.with(roastIndex, dated) } : row;
  });
}
