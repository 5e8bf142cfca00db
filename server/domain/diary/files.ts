/** What the server and the page agree on about a diary's export and import. */
import type { DateOrder } from "#server/domain/date-order.ts";
import type { FileReading } from "#server/domain/imports.ts";
import type { ENTRY_FIELDS } from "./entry.ts";
import type { Values } from "./fields.ts";

export const DIARY_EXPORT_PATH = "/api/diary/export";
export const DIARY_IMPORT_PATH = "/api/diary/import";
/** A member's recent imports. Each is at its id under this. */
export const DIARY_IMPORTS_PATH = "/api/diary/imports";

/** For so long an import stays listed, and can be undone. */
export const UNDO_DAYS = 30;

export const MEGABYTE = 1024 * 1024;

export const IMPORT_LIMITS = {
  /** Our own export is bounded by `DIARY_CAPACITY` instead of these two. */
  rows: 100_000,
  jsonBytes: 128 * MEGABYTE,
  csvBytes: 32 * MEGABYTE,
  workbookBytes: 128 * MEGABYTE,
  recordBytes: 16 * MEGABYTE,
  /** The JSON of a full diary's export is smaller. */
  exportBytes: 2048 * MEGABYTE,
  /** An upload may be larger by the member's photo quota. */
  uploadBytes: 1024 * MEGABYTE,
} as const;

/** No import takes a diary past this, so that every diary's export can be imported again. */
export const DIARY_CAPACITY = {
  /** Of all kinds together. */
  records: 500_000,
  textBytes: 256 * MEGABYTE,
} as const;

/** Why a whole file is refused, with its HTTP status. */
export const IMPORT_REFUSALS = {
  INVALID_UPLOAD: 400,
  INVALID_OPTION: 400,
  UNKNOWN_CHOICE: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  CANCELED: 409,
  FILE_TOO_LARGE: 413,
  TOO_MANY_ROWS: 413,
  DIARY_FULL: 413,
  QUOTA_EXCEEDED: 413,
  UNKNOWN_FORMAT: 415,
  WORKBOOK: 415,
  UNKNOWN_ENCODING: 415,
  EMPTY_FILE: 422,
  DAMAGED_FILE: 422,
  NEWER_VERSION: 422,
  UNKNOWN_COLUMNS: 422,
  AMBIGUOUS_DATES: 422,
  AMBIGUOUS_COLUMN: 422,
  MISSING_YEAR: 422,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} as const;
export type ImportRefusalCode = keyof typeof IMPORT_REFUSALS;

/** One of a file's dates, and the day that it names under each order that the file allows. */
export interface DateQuestion {
  readonly written: string;
  readonly readings: readonly { readonly order: DateOrder; readonly day: string }[];
  /** The file's dates have no year, so that of the readings means nothing. */
  readonly lacksYear?: boolean;
}

/** A column with one of its values, and the fields that it could equally fill. */
interface ColumnQuestion {
  readonly header: string;
  readonly written: string;
  readonly fields: readonly ("seconds" | "brewedAt")[];
}

export interface ImportRefusal {
  readonly code: ImportRefusalCode;
  readonly message: string;
  /** With `AMBIGUOUS_DATES`. */
  readonly question?: DateQuestion;
  /** With `AMBIGUOUS_COLUMN`. */
  readonly columnQuestion?: ColumnQuestion;
  /** With `MISSING_YEAR`: the first date. */
  readonly yearQuestion?: { readonly written: string };
  /** As far as the file could be read, for the person to choose from. */
  readonly reading?: FileReading;
  /** With `DAMAGED_FILE`, when one row is at fault. */
  readonly row?: number;
  /** With `FILE_TOO_LARGE`. */
  readonly limitBytes?: number;
  /** With `TOO_MANY_ROWS`. */
  readonly limitRows?: number;
}

export type DiaryFileFormat = "beanbelt" | "beanconqueror" | "spreadsheet";

type SkipReason = "NO_TITLE" | "INVALID_DATE" | "TOTAL_ROW" | "DUPLICATE_ID" | "INVALID_RECORD";

export interface SkippedEntry {
  /** As a spreadsheet numbers it; in JSON, the entry's place in its list, from 1. */
  readonly row: number;
  readonly reason: SkipReason;
}

type WarningReason =
  | "INVALID_VALUE"
  | "SHORTENED"
  | "NO_DATE"
  | "UNKNOWN_SHOP"
  | "PHOTO_LEFT_OUT"
  | "LEFT_OUT"
  | "NO_FIELD";

/** Something that a record came in without, or with `LEFT_OUT`, a recipe or gear that could not. */
export interface ImportWarning {
  readonly row: number;
  /** Set when `row` is a place in a list of bags. */
  readonly isBag?: boolean;
  /** Set when it is a place in one of these lists. */
  readonly list?: "gear" | "recipes";
  readonly reason: WarningReason;
  /** As the file names it. */
  readonly field: string;
  readonly value: string;
}

type EntryValues = Values<typeof ENTRY_FIELDS>;

/** An entry as it will be stored, with names in place of links, and the start of long notes. */
export interface EntrySample
  extends
    Omit<EntryValues, "brewedAt" | `${string}Id` | "photoIds">,
    Pick<EntryValues, "methodId" | "grindId"> {
  readonly brewedAt: string;
  /** In the member's time zone. */
  readonly day: string;
  readonly bag: Readonly<
    Record<"name" | "roaster" | "origin" | "varietal" | "process" | "roastDate", string | null>
  > | null;
  readonly grinder: string | null;
  readonly brewer: string | null;
}

export interface ImportReport extends FileReading {
  readonly added: number;
  /** Entries that were there, and gain details or get a link back. */
  readonly updated: number;
  readonly unchanged: number;
  readonly skipped: readonly SkippedEntry[];
  readonly format: DiaryFileFormat;
  readonly bagsAdded: number;
  readonly bagsUpdated: number;
  readonly gearAdded: number;
  readonly recipesAdded: number;
  readonly photosAdded: number;
  /** Named by the added records, but not in the file, or unreadable. */
  readonly photosLeftOut: number;
  /** The first few of `warningCount`. */
  readonly warnings: readonly ImportWarning[];
  readonly warningCount: number;
  /** The first few of `added`. */
  readonly sample: readonly EntrySample[];
}

/** The figures of a report that say what changes in the diary. */
export const IMPORT_COUNTS = [
  "added",
  "updated",
  "bagsAdded",
  "bagsUpdated",
  "recipesAdded",
  "gearAdded",
  "photosAdded",
] as const;
export type ImportCounts = Pick<ImportReport, (typeof IMPORT_COUNTS)[number]>;

/** How many of an import's records an undo has left, because they were edited or are in use. */
export type KeptCounts = Readonly<Record<"entries" | "bags" | "recipes" | "gear", number>>;

export type ImportUndo =
  { readonly stage: "UNDOING" } | { readonly stage: "UNDONE"; readonly kept: KeptCounts };

/** An import as it stands. Nothing of it is in the diary until it is `DONE`. */
export type ImportJob = {
  readonly id: string;
  readonly createdAt: string;
  /** How many of the file's records have been gone through. */
  readonly done: number;
  /** About how many there are. Zero until the file has been read. */
  readonly total: number;
} & (
  | { readonly stage: "QUEUED" | "READING" | "SAVING" }
  | { readonly stage: "CANCELED" }
  | {
      readonly stage: "DONE";
      readonly counts: ImportCounts;
      /** For a day. */
      readonly report?: ImportReport;
      readonly undo?: ImportUndo;
    }
  | { readonly stage: "FAILED"; readonly refusal: ImportRefusal }
);
