/** What the server and the page agree on about a diary's export and import. */
import type { DateOrder } from "#server/domain/date-order.ts";

export const DIARY_EXPORT_PATH = "/api/diary/export";
export const DIARY_IMPORT_PATH = "/api/diary/import";

export const MEGABYTE = 1024 * 1024;

/** A zip may be larger than `jsonBytes` by the member's photo quota. */
export const IMPORT_LIMITS = {
  rows: 100_000,
  jsonBytes: 128 * MEGABYTE,
  csvBytes: 32 * MEGABYTE,
} as const;

/** Why a whole file is refused, with its HTTP status. */
export const IMPORT_REFUSALS = {
  INVALID_UPLOAD: 400,
  INVALID_OPTION: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  FILE_TOO_LARGE: 413,
  TOO_MANY_ROWS: 413,
  QUOTA_EXCEEDED: 413,
  UNKNOWN_FORMAT: 415,
  WORKBOOK: 415,
  UNKNOWN_ENCODING: 415,
  EMPTY_FILE: 422,
  DAMAGED_FILE: 422,
  NEWER_VERSION: 422,
  UNKNOWN_COLUMNS: 422,
  AMBIGUOUS_DATES: 422,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} as const;
export type ImportRefusalCode = keyof typeof IMPORT_REFUSALS;

/** One of a file's dates, and the day that it names under each order that the file allows. */
export interface DateQuestion {
  readonly written: string;
  readonly readings: readonly { readonly order: DateOrder; readonly day: string }[];
}

export interface ImportRefusal {
  readonly code: ImportRefusalCode;
  readonly message: string;
  /** With `AMBIGUOUS_DATES`. */
  readonly question?: DateQuestion;
  /** With `DAMAGED_FILE`, when one row is at fault. */
  readonly row?: number;
  /** With `FILE_TOO_LARGE`. */
  readonly limitBytes?: number;
}

export type DiaryFileFormat = "beanbelt" | "beanconqueror" | "spreadsheet";

type SkipReason = "NO_TITLE" | "INVALID_DATE" | "TOTAL_ROW" | "DUPLICATE_ID" | "INVALID_RECORD";

export interface SkippedEntry {
  /** As a spreadsheet numbers it; in JSON, the entry's place in its list, from 1. */
  readonly row: number;
  readonly reason: SkipReason;
}

type WarningReason = "INVALID_VALUE" | "SHORTENED" | "NO_DATE" | "UNKNOWN_SHOP" | "PHOTO_LEFT_OUT";

/** Something that an entry, or a bag, came in without. */
export interface ImportWarning {
  readonly row: number;
  /** Set when `row` is a place in a list of bags. */
  readonly isBag?: boolean;
  readonly reason: WarningReason;
  /** As the file names it. */
  readonly field: string;
  readonly value: string;
}

export interface EntrySample {
  readonly title: string;
  /** In the member's time zone. */
  readonly day: string;
  readonly rating: number | null;
  readonly doseGrams: number | null;
  readonly seconds: number | null;
}

export interface ImportReport {
  readonly added: number;
  readonly unchanged: number;
  readonly skipped: readonly SkippedEntry[];
  readonly format: DiaryFileFormat;
  readonly bagsAdded: number;
  readonly photosAdded: number;
  /** Named by the added entries, but not in the file, or unreadable. */
  readonly photosLeftOut: number;
  /** The first few of `warningCount`. */
  readonly warnings: readonly ImportWarning[];
  readonly warningCount: number;
  /** The first few of `added`. */
  readonly sample: readonly EntrySample[];
}
