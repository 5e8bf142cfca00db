/** One row's cells, by what they mean. */
import { tidy } from "#server/domain/validation.ts";
import { type Warning, warning } from "#server/modules/diary/transfer/read/incoming.ts";
import type { TableRow } from "#server/platform/tables/table.ts";
import { unguarded } from "#server/platform/tables/write.ts";
import { type Column, type Columns, isBlank } from "./columns.ts";
import type { Meaning } from "./vocabulary.ts";

/** No date or quantity is longer, and patterns are quick on so little. */
const LONGEST_VALUE = 100;

export interface Cells {
  readonly text: (meaning: Meaning) => string | undefined;
  /** A cell that cannot be read earns a warning, and is kept for the notes. */
  readonly value: <Value>(
    meaning: Meaning,
    read: (cell: string, column: Column) => Value | undefined,
  ) => Value | undefined;
  readonly keep: (meaning: Meaning, words: readonly string[]) => void;
  readonly warnings: Warning[];
  /** What has no field of its own, as lines for the notes. */
  readonly kept: string[];
  /** The lines of the columns that fill no field. */
  readonly unplaced: readonly string[];
}

export function cellReader({ all, known }: Columns): (row: TableRow) => Cells {
  const others = all.filter((column) => !Object.values(known).includes(column));

  return ({ cells }) => {
    const warnings: Warning[] = [];
    const unplaced = others.flatMap(({ index, header }) => {
      const cell = cells[index] ?? "";
      return isBlank(cell) ? [] : `${header}: ${cell}`;
    });
    const kept = [...unplaced];

    function text(meaning: Meaning): string | undefined {
      const cell = tidy(cells[known[meaning]?.index ?? -1]);
      // In our own export a dash is what the member wrote, and an apostrophe is our guard.
      if (known.id) return unguarded(cell) || undefined;
      return isBlank(cell) ? undefined : cell;
    }

    function keep(meaning: Meaning, words: readonly string[]): void {
      if (words.length > 0) kept.push(`${known[meaning]?.header ?? meaning}: ${words.join(", ")}`);
    }

    return {
      text,
      keep,
      warnings,
      kept,
      unplaced,
      value(meaning, read) {
        const [column, cell] = [known[meaning], text(meaning)];
        if (!column || cell === undefined) return undefined;
        const value = cell.length > LONGEST_VALUE ? undefined : read(cell, column);
        if (value === undefined) {
          warnings.push(warning("INVALID_VALUE", column.header, cell));
          keep(meaning, [cell]);
        }
        return value;
      },
    };
  };
}
