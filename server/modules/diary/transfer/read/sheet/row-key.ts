/**
 * The key by which a row is known when its sheet comes again. It is made of what the cells say, and
 * not of what their columns are taken for, so neither a guess nor a choice changes it.
 */
import type { DateOrder } from "#server/domain/date-order.ts";
import { tidy } from "#server/domain/validation.ts";
import { contentKeys } from "#server/modules/diary/transfer/read/keys.ts";
import { measure, measureOf } from "#server/modules/diary/transfer/read/quantities.ts";
import { type Columns, isBlank } from "./columns.ts";
import { readClock, readMoment } from "./moments.ts";

/** Tells these keys from the first release's. */
const PREFIX = "row:";
const LONGEST_VALUE = 40;
/** A spreadsheet's serial, 20260314, or a Unix time. */
const MAY_BE_DAY = /^[345]\d{4}\b|^\d{8}/u;

/** Gives a function that keys a sheet's rows, in their order. */
export function rowKeys(
  { all, known }: Columns,
  order: DateOrder,
): (cells: readonly string[]) => string {
  const keyByContent = contentKeys();
  const notation = { decimalComma: all[0]?.decimalComma ?? false, unit: "" };

  function plainNumber(cell: string): number | undefined {
    const { value, unit } = measure(cell, notation);
    return unit === "" || measureOf(unit) ? value : undefined;
  }

  /** The same for every spelling of a number, a day or a time. */
  function termsOf(cell: string): unknown[] {
    if (cell.length > LONGEST_VALUE || !/\p{Nd}/u.test(cell)) return [tidy(cell)];
    const value = MAY_BE_DAY.test(cell) ? undefined : plainNumber(cell);
    if (value !== undefined) return value === 0 ? [] : [value];
    const { day, clock = readClock(cell) } = readMoment(cell, order) ?? {};
    if (day === undefined && (!clock || /\p{L}{3}/u.test(cell))) return [tidy(cell)];
    return [day ?? [], clock ? `${clock.seconds}s` : []].flat();
  }

  return (cells) => {
    // Sorting a sheet renumbers its rows.
    const said = cells.filter((cell, index) => index !== known.counter?.index && !isBlank(cell));
    return PREFIX + keyByContent({ terms: said.flatMap(termsOf).map(String).sort() });
  };
}
