import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { readTable } from "#server/platform/tables/table.ts";
import type { Dataset, Entry } from "./dataset.ts";
import { headerKey, meaningOf } from "#server/modules/cafes/import/read/headers.ts";
import { ShopFileError } from "#server/modules/cafes/import/read/shop-file-error.ts";
import { cleanValue } from "#server/modules/cafes/import/read/text.ts";

const LONGEST_HEADER = 100;

const TOO_MANY_CELLS: Objection = {
  code: "TOO_MANY_CELLS",
  reason: "It has more cells than the header; a value with a separator in it needs quotes.",
};

/** CSV and its kin. The headers that the operator named help to find the header row. */
export function tableDataset(text: string, namedHeaders: readonly string[]): Dataset {
  const named = new Set(namedHeaders.map(headerKey));
  const { headers, rows } = readTable(text, {
    isKnownHeader: (cell) =>
      cell.length <= LONGEST_HEADER &&
      (named.has(headerKey(cell)) || meaningOf(cell) !== undefined),
  });

  const entries = rows.map(({ row, cells }): Entry => {
    const values = new Map<string, string>();
    for (const [index, cell] of cells.entries()) {
      const [header, value] = [headers[index], cleanValue(cell)];
      if (header !== undefined && value !== undefined) values.set(header, value);
    }
    const fault = cells.length > headers.length ? TOO_MANY_CELLS : undefined;
    return { row, values, fault };
  });
  const [first] = entries;
  if (first?.fault !== undefined && entries.every(({ fault }) => fault !== undefined)) {
    throw new ShopFileError(
      "RAGGED_ROWS",
      `No row can be read. Row ${first.row}: ${first.fault.reason}`,
    );
  }
  return { headers, entries };
}
