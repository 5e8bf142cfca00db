/** Between an entry's draft and its row. */
import { ENTRY_FIELDS, type EntryDraft } from "#server/domain/diary/entry.ts";
import { mapDraft, withoutKinds } from "#server/domain/diary/fields.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import { foldText } from "#server/domain/search-text.ts";
import { tidy } from "#server/domain/validation.ts";
import { TO_COLUMN } from "#server/modules/diary/fields/columns.ts";
import type { DiaryEntry } from "#server/platform/database/generated/client/client.ts";

/** The columns that do not follow from a draft. */
type Bookkeeping =
  | "id"
  | "userId"
  | "importedRating"
  | "importedRatingScale"
  | "importId"
  | "importKey"
  | "idempotencyKey"
  | "idempotencyDigest"
  | "revision"
  | "createdAt"
  | "updatedAt";

/** Written both ways, so that the compiler names a field without a column, and the reverse. */
export type EntryColumns = Pick<DiaryEntry, keyof typeof STORED_FIELDS> &
  Omit<DiaryEntry, Bookkeeping>;

type EntryRow = EntryColumns & Pick<DiaryEntry, "userId" | "createdAt" | "updatedAt">;

/** A photo's own row names its entry. */
const STORED_FIELDS = withoutKinds(ENTRY_FIELDS, "links");
const SEARCHED = fieldNames(ENTRY_FIELDS, { searched: true });

export function entryRow(userId: string, draft: EntryDraft, now: Date): EntryRow {
  return { ...entryColumns(draft, now), userId, createdAt: now, updatedAt: now };
}

/** The draft must have passed `checkEntry`. */
export function entryColumns(draft: EntryDraft, usualBrewedAt: Date): EntryColumns {
  const columns = mapDraft(STORED_FIELDS, draft, TO_COLUMN);
  return {
    ...columns,
    title: tidy(draft.title),
    brewedAt: draft.brewedAt ?? usualBrewedAt,
    // Folded one by one, so that no word is found across the end of a field.
    searchText: SEARCHED.flatMap((name) => columns[name] ?? [])
      .map(foldText)
      .join("\n"),
  };
}

/** A rating as it was in the app that it came from. */
export interface ImportedRating {
  readonly value: number;
  readonly scale: number;
}

export function importedRatingOf(entry: DiaryEntry): ImportedRating | null {
  const { importedRating: value, importedRatingScale: scale } = entry;
  return value === null || scale === null ? null : { value, scale };
}
