/** Our own file format, as docs/diary-files.md describes it. A version, once released, is read for ever. */

export const FORMAT_NAME = "beanbelt-diary";
/** Rises only when an older reader would misread a file: new fields alone do not count. */
export const FORMAT_VERSION = 1;

export const JSON_FILE = "diary.json";
export const CSV_FILE = "diary.csv";

export interface BagRecord {
  readonly id: string;
  readonly name: string;
  readonly roaster: string | null;
  readonly origin: string | null;
  readonly varietal: string | null;
  readonly process: string | null;
  readonly roastDate: string | null;
  readonly gramsBought: number | null;
  readonly notes: string | null;
  readonly finished: boolean;
  readonly createdAt: Date;
}

export interface EntryRecord {
  readonly id: string;
  readonly title: string;
  readonly brewedAt: Date;
  readonly notes: string | null;
  readonly rating: number | null;
  readonly importedRating: { readonly value: number; readonly scale: number } | null;
  readonly coffeeType: string | null;
  readonly brewingMethod: string | null;
  readonly location: string | null;
  readonly methodId: string | null;
  readonly doseGrams: number | null;
  readonly waterGrams: number | null;
  readonly yieldGrams: number | null;
  readonly grindId: string | null;
  readonly grinderSetting: string | null;
  readonly celsius: number | null;
  readonly seconds: number | null;
  readonly flavorIds: readonly string[];
  readonly tasteIds: readonly string[];
  readonly bagId: string | null;
  readonly shop: { readonly id: string; readonly name: string } | null;
  /** Paths from the folder that holds the JSON. */
  readonly photos: readonly string[];
  readonly createdAt: Date;
  readonly updatedAt: Date;
}

/** A record keeps the id of its first home, so no chain of exports and imports can double it. */
export function lastingId(row: { id: string; importKey: string | null }): string {
  return row.importKey ?? row.id;
}
