import { fieldNames } from "#server/domain/field-table.ts";
import { ENTRY_FIELDS } from "./entry.ts";

/**
 * What a column of a sheet can fill. A link takes a name: `grinderId` is filled by "Hand mill".
 * `brewedAt` takes a day, a time of day and a zone, from one column or several.
 */
export const SHEET_FIELDS = [
  ...fieldNames(ENTRY_FIELDS).filter((name) => name !== "recipeId"),
  ...(["ratio", "roaster", "origin", "varietal", "process", "roastDate"] as const),
  // A row's number, and the ids in our own export.
  ...(["counter", "id", "bagKey"] as const),
];
export type SheetField = (typeof SHEET_FIELDS)[number];

export const REPEATABLE_FIELDS: readonly SheetField[] = ["brewedAt"];
