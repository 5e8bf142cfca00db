import { type LocalText, pickText } from "#server/domain/locales.ts";
import { type ImportEffects, type ImportReport, SKIP_CODES } from "#server/domain/cafes/import.ts";
import { shorten } from "#server/platform/tables/quoting.ts";
import type { Reading } from "./listing.ts";
import type { Tally } from "./plan.ts";

const ROWS_SHOWN = 5;
const LONGEST_NAME = 60;

/** An import's outcome, at a size that a page can show however long the file was. */
export function reportOf(
  reading: Reading,
  outcome: Tally & ImportEffects & { readonly notes: readonly string[] },
): ImportReport {
  return {
    ...outcome,
    notes: [...reading.notes, ...outcome.notes],
    skipped: SKIP_CODES.flatMap((code) => {
      const all = reading.skipped.filter((row) => row.code === code);
      const rows = all
        .slice(0, ROWS_SHOWN)
        .map(({ row, name }) => ({ row, name: name ? shorten(name, LONGEST_NAME) : null }));
      return all.length > 0 ? { code, count: all.length, rows } : [];
    }),
    sample: reading.listings.slice(0, ROWS_SHOWN).map((listing) => ({
      row: listing.row,
      name: asWritten(listing.name),
      address: asWritten(listing.address),
      openingHours: listing.openingHours ?? null,
    })),
  };
}

function asWritten(text: LocalText = {}): string | null {
  return text.local ?? pickText(text, "en") ?? null;
}
