import { type LocalText, pickText } from "#server/domain/locales.ts";
import type { Objection, SkippedRow } from "#server/modules/cafes/import/listing.ts";
import { quote } from "#server/platform/tables/quoting.ts";

/** A skipped row, with the name by which the operator will know it. */
export function skippedRow(row: number, name: LocalText | undefined, why: Objection): SkippedRow {
  const text = name && (name.local ?? pickText(name, "en"));
  if (text === undefined) return { row, ...why };
  return { row, name: text, code: why.code, reason: `${quote(text)}: ${why.reason}` };
}

/** A row's reason without the place's name. */
export function causeOf({ reason }: SkippedRow): string {
  return reason.replace(/^“.*?”: /u, "");
}
