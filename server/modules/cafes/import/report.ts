import { type LocalText, pickText } from "#server/domain/locales.ts";
import {
  type ImportCounts,
  type ImportEffects,
  type ImportReport,
  SKIP_CODES,
} from "#server/domain/cafes/import.ts";
import { asText, byPath } from "#server/modules/cafes/records/edits.ts";
import { shorten } from "#server/platform/tables/quoting.ts";
import { claimsOf } from "./claims.ts";
import type { Listing, Reading } from "./listing.ts";
import type { Tally } from "./plan.ts";
import type { ListReading } from "./read/reading.ts";

const ROWS_SHOWN = 5;
const LONGEST_NAME = 60;
const LONGEST_VALUE = 200;

/** An import's outcome, at a size that a page can show however long the file was. */
export function reportOf(
  reading: Reading,
  outcome: Tally & ImportEffects & { readonly notes: readonly string[] },
): ImportCounts & ImportEffects {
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
  };
}

/** The same for a file, with how it was read. */
export function fileReportOf(
  file: ListReading,
  outcome: Parameters<typeof reportOf>[1],
): ImportReport {
  return { ...reportOf(file, outcome), ...file.reading, sample: sampleOf(file.listings) };
}

export function sampleOf(listings: readonly Listing[]): ImportReport["sample"] {
  return listings.slice(0, ROWS_SHOWN).map((listing) => {
    const stated = [...byPath(claimsOf(listing))];
    const values = stated.map(
      ([path, value]) => [path, shorten(asText(value) ?? "", LONGEST_VALUE)] as const,
    );
    return {
      row: listing.row,
      name: asWritten(listing.name),
      address: asWritten(listing.address),
      openingHours: listing.openingHours ?? null,
      values: Object.fromEntries(values),
    };
  });
}

function asWritten(text: LocalText = {}): string | null {
  return text.local ?? pickText(text, "en") ?? null;
}
