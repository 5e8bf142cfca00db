import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { readTable, type TableOptions } from "#server/platform/tables/table.ts";
import type { Dataset, Entry } from "./dataset.ts";
import { ShopFileError } from "#server/modules/cafes/import/read/shop-file-error.ts";
import { cleanValue } from "#server/modules/cafes/import/read/text.ts";

const TOO_MANY_CELLS: Objection = {
  code: "TOO_MANY_CELLS",
  reason: "It has more cells than the header; a value with a separator in it needs quotes.",
};

/** CSV and its kin. */
export function tableDataset(text: string, options: TableOptions): Dataset {
  const { headers, rows, titles } = readTable(text, options);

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
  return { headers, entries, titles };
}
