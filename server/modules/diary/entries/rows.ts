/** Between an entry's draft and its row. */
import { ENTRY_FIELDS, type EntryDraft, searchTextOf } from "#server/domain/diary/entry.ts";
import { tidied, withoutKinds } from "#server/domain/diary/fields.ts";
import type { LostKey } from "#server/modules/diary/records/lost-links.ts";
import type { Bookkeeping } from "#server/modules/diary/records/service.ts";
import type { DiaryEntry } from "#server/platform/database/generated/client/client.ts";

/** The columns that do not follow from a draft. */
type Derived =
  | keyof Bookkeeping
  | "importedRating"
  | "importedRatingScale"
  | "importRevisions"
  | LostKey
  | "updatedAt";

/** Written both ways, so that the compiler names a field without a column, and the reverse. */
export type EntryColumns = Pick<DiaryEntry, keyof typeof STORED_FIELDS> & Omit<DiaryEntry, Derived>;

type EntryRow = EntryColumns & Pick<DiaryEntry, "userId" | "createdAt" | "updatedAt">;

/** A photo's own row names its entry. */
const STORED_FIELDS = withoutKinds(ENTRY_FIELDS, "links");

export function entryRow(userId: string, draft: EntryDraft, now: Date): EntryRow {
  return { ...entryColumns(draft, now), userId, createdAt: now, updatedAt: now };
}

/** The draft must have passed `checkEntry`. */
export function entryColumns(draft: EntryDraft, usualBrewedAt: Date): EntryColumns {
  const values = tidied(STORED_FIELDS, draft);
  return {
    ...values,
    flavorIds: [...values.flavorIds],
    tasteIds: [...values.tasteIds],
    brewedAt: values.brewedAt ?? usualBrewedAt,
    searchText: searchTextOf(values),
  };
}

/** A rating as it was in the app that it came from. */
export interface ImportedRating {
  readonly value: number;
  readonly scale: number;
}

export function importedRatingOf(
  entry: Pick<DiaryEntry, "importedRating" | "importedRatingScale">,
): ImportedRating | null {
  const { importedRating: value, importedRatingScale: scale } = entry;
  return value === null || scale === null ? null : { value, scale };
}
