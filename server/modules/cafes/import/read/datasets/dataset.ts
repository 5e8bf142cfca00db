import type { Coordinates } from "#server/domain/cafes/geo.ts";
import type { FileReading } from "#server/domain/imports.ts";
import type { Objection } from "#server/modules/cafes/import/listing.ts";

/** One row or feature of a file, before any meaning is given to its values. */
export interface Entry {
  readonly row: number;
  /** By the file's own header or key. Values are clean, and empty ones are left out. */
  readonly values: ReadonlyMap<string, string>;
  /** Where its geometry puts it, in the file's own coordinate system. */
  readonly point?: Coordinates | undefined;
  /** Why the row cannot be used at all. */
  readonly fault?: Objection | undefined;
}

/** The shape to which every format is brought. */
export interface Dataset {
  /** Every header or key, including those that never have a value. */
  readonly headers: readonly string[];
  readonly entries: readonly Entry[];
  /** Whether entries carry all their OpenStreetMap tags, so that a missing tag means something. */
  readonly hasAllTags?: boolean;
  /** The day on which the whole file was current. */
  readonly date?: string | undefined;
  /** Lines above its headers. */
  readonly titles?: readonly string[];
  /** Its encoding, or its sheet. */
  readonly source?: Omit<FileReading, "columns">;
}
