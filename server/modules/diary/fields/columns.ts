/** How each kind of field is stored. */
import type { ByKind } from "#server/domain/diary/fields.ts";
import { tidy } from "#server/domain/validation.ts";

/** For `mapDraft`. Equal drafts give equal columns, whatever the order of their choices. */
export const TO_COLUMN = {
  text: (text) => tidy(text) || null,
  integer: (number) => number ?? null,
  number: (number) => number ?? null,
  boolean: (isSet) => isSet ?? false,
  choice: (id) => id ?? null,
  choices: (ids, { options }) => options.filter((id) => ids?.includes(id)),
  day: (day) => (day ? new Date(day) : null),
  instant: (instant) => instant ?? null,
  link: (id) => id ?? null,
  links: (ids) => [...new Set(ids)],
} satisfies ByKind<unknown>;

/** A draft after an update, in which omitted keeps and null clears. */
export function patched<Draft extends object>(current: Draft, changes: Draft): Draft {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...current, ...Object.fromEntries(given) };
}
