/** What an import tells an admin. It speaks in codes; the web puts them into words. */
import type { FileReading } from "#server/domain/imports.ts";

/** POST a form with a `file`, and `?city=`. docs/operators/importing-shops.md has the other options. */
export const SHOP_IMPORT_PATH = "/api/shop-imports";

export const LARGEST_FILE_MB = 50;

export const SKIP_CODES = [
  "MALFORMED",
  "TOO_MANY_CELLS",
  "NOT_A_CAFE",
  "DISUSED",
  "NO_NAME",
  "NAME_TOO_LONG",
  "NO_COORDINATES",
  "UNREADABLE_COORDINATES",
  "SWAPPED",
  "OUTSIDE_CITY",
  "REPEAT",
] as const;
/** Why one row is left out. */
export type SkipCode = (typeof SKIP_CODES)[number];

export const FAILURE_CODES = [
  "FILE_TOO_LARGE",
  "EMPTY",
  "BINARY",
  "DAMAGED",
  "UNKNOWN_ENCODING",
  "UNKNOWN_CHOICE",
  "BROKEN_QUOTES",
  "CUT_SHORT",
  "NO_HEADER",
  "NO_ROWS",
  "RAGGED_ROWS",
  "MARKUP",
  "INVALID_JSON",
  "NO_PLACES",
  "SEVERAL_LISTS",
  "NO_NAME_COLUMN",
  "NO_POSITION_COLUMN",
  "AMBIGUOUS_COLUMNS",
  "NO_COORDINATES",
  "NOT_DEGREES",
  "SWAPPED",
  "INCOMPLETE_ANSWER",
  "OVERPASS_UNREACHABLE",
  "OVERPASS_BUSY",
  "OVERPASS_REFUSED",
  "INTERRUPTED",
] as const;
/** Why nothing at all is imported. */
export type FailureCode = (typeof FAILURE_CODES)[number];

export interface ImportFailure {
  readonly code: FailureCode;
  /** The row at fault. */
  readonly row?: number | undefined;
  /** The headers among which the reader could not choose. */
  readonly columns?: readonly string[] | undefined;
  /** As far as the file could be read, for the person to choose from. */
  readonly reading?: FileReading | undefined;
}

/** A category or a status, how many places have it, and whether they count as open cafés. */
export interface CountedValue {
  readonly value: string;
  readonly count: number;
  readonly counts: boolean;
}

export interface ListFileReading extends FileReading {
  readonly categories: readonly CountedValue[];
  readonly statuses: readonly CountedValue[];
}

export interface ReportedRow {
  readonly row: number;
  readonly name: string | null;
}

export interface SkippedRows {
  readonly code: SkipCode;
  readonly count: number;
  /** The first few. */
  readonly rows: readonly ReportedRow[];
}

export interface ImportCounts {
  readonly added: number;
  readonly updated: number;
  readonly unchanged: number;
  readonly retired: number;
  readonly skipped: readonly SkippedRows[];
  /** The reader's choices and doubts, in English, as the command line prints them. */
  readonly notes: readonly string[];
}

/** An import of a file can be undone for this long. */
export const UNDO_DAYS = 30;

/** One value of a shop that was there before the import. Values are text, and null is none. */
export interface ValueChange {
  readonly shopId: string;
  /** What the shop was called before. */
  readonly name: string;
  /** A path, such as `openingHours` or `name.fr`. */
  readonly field: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** The file's value is `after`, and the shop keeps `before`: an admin has set it, or it is newer. */
export interface PassedOverValue extends ValueChange {
  readonly reason: "EDITED" | "NEWER";
}

export interface SomeValues<Value> {
  readonly count: number;
  /** The first 200. */
  readonly values: readonly Value[];
}

export interface ImportEffects {
  /** What to undo it by. Null for a preview, a sync, or an import that changed nothing. */
  readonly importId: string | null;
  readonly changes: SomeValues<ValueChange>;
  readonly passedOver: SomeValues<PassedOverValue>;
}

export interface ImportReport extends ImportCounts, ImportEffects, ListFileReading {
  /** The first few places as they were read. */
  readonly sample: readonly (ReportedRow & {
    readonly address: string | null;
    readonly openingHours: string | null;
    /** As they will be stored, by path: `openingHours`, `name.fr`. */
    readonly values: Readonly<Record<string, string>>;
  })[];
}
