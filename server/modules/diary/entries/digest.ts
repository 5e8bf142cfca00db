/** Tells a mere repeat of `createDiaryEntry` from a retry with edits. */
import type { EntryDraft } from "#server/domain/diary/entry.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { entryColumns } from "./rows.ts";

/** Stored digests were made of these columns, in this order. Never change the list, or add to it. */
// prettier-ignore
const FIRST_COLUMNS = [
  "title", "notes", "coffeeType", "brewingMethod", "location", "grinderSetting", "searchText",
  "rating", "methodId", "doseGrams", "waterGrams", "yieldGrams", "grindId", "celsius", "seconds",
  "flavorIds", "tasteIds", "bagId", "shopId", "brewedAt",
] as const;

/** Any other column counts only when it is filled, so that adding a field changes no digest. */
export function digestOf(draft: EntryDraft): string {
  const columns = entryColumns(draft, new Date(0));
  const filled = Object.entries(columns)
    .filter(([, value]) => isFilled(value))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  // A key that is set twice keeps its first place.
  const ordered = {
    ...recordOf(FIRST_COLUMNS, (name) => columns[name]),
    ...Object.fromEntries(filled),
  };
  const content = JSON.stringify([ordered, [...new Set(draft.photoIds)]]);
  return sha256(content, "base64url");
}

function isFilled(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== null && value !== false;
}
