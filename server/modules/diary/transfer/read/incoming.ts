/** What every format is read into, and the checks that all of them pass through. */
import { createHash } from "node:crypto";
import { checkEntry, ENTRY_MAX_LENGTHS, type EntryDraft } from "#server/domain/diary/entry.ts";
import { BAG_MAX_LENGTHS, type BagDraft, checkBag } from "#server/domain/diary/bags.ts";
import type { DiaryFileFormat, ImportWarning, SkippedEntry } from "#server/domain/diary/files.ts";
import type { Translated } from "#server/domain/locales.ts";
import { type FieldError, tidy } from "#server/domain/validation.ts";
import type { EntryRecord } from "#server/modules/diary/transfer/format.ts";
import type { Packed } from "./zip.ts";

export type Warning = Pick<ImportWarning, "reason" | "field" | "value">;

interface Incoming<Draft> {
  readonly row: number;
  /** The same whenever this record is read, from whichever file. */
  readonly key: string;
  readonly draft: Draft;
  readonly createdAt?: Date | null;
  readonly warnings: readonly Warning[];
}

export type IncomingBag = Incoming<BagDraft>;

export interface IncomingEntry extends Incoming<EntryDraft> {
  readonly bagKey?: string | null;
  readonly shop?: EntryRecord["shop"];
  readonly importedRating?: EntryRecord["importedRating"];
  readonly updatedAt?: Date | null;
  readonly photos?: readonly Packed[];
  /** How many it names that the file does not hold. */
  readonly absentPhotos?: number;
}

export interface IncomingDiary {
  readonly format: DiaryFileFormat;
  readonly entries: readonly IncomingEntry[];
  readonly bags: readonly IncomingBag[];
  readonly skipped: readonly SkippedEntry[];
}

/** The title of a brew that names neither its coffee nor its method. */
export const PLAIN_TITLE: Translated = { en: "Coffee", fr: "Café", zh: "咖啡", ja: "コーヒー" };

/** A diary whose drafts are all valid and whose keys are all different. */
export function checkedDiary(
  format: DiaryFileFormat,
  read: readonly (IncomingEntry | SkippedEntry)[],
  readBags: readonly IncomingBag[],
): IncomingDiary {
  const entries = new Map<string, IncomingEntry>();
  const skipped: SkippedEntry[] = [];
  for (const one of read) {
    const entry = "reason" in one ? one : checkedEntry(one);
    if ("reason" in entry) skipped.push(entry);
    else if (entries.has(entry.key)) skipped.push({ row: entry.row, reason: "DUPLICATE_ID" });
    else entries.set(entry.key, entry);
  }

  const bags = new Map<string, IncomingBag>();
  for (const one of readBags) {
    const bag = repaired(one, checkBag, BAG_MAX_LENGTHS);
    // A bag has brews that lean on it, so it comes in even without a name.
    const name = bag.draft.name ?? "?";
    if (!bags.has(bag.key)) bags.set(bag.key, { ...bag, draft: { ...bag.draft, name } });
  }
  return { format, entries: [...entries.values()], bags: [...bags.values()], skipped };
}

function checkedEntry(one: IncomingEntry): IncomingEntry | SkippedEntry {
  const entry = repaired(one, checkEntry, ENTRY_MAX_LENGTHS);
  if (one.draft.brewedAt && !entry.draft.brewedAt) return { row: one.row, reason: "INVALID_DATE" };
  return entry.draft.title ? entry : { row: one.row, reason: "NO_TITLE" };
}

/** Makes a text fit, and drops any other value that breaks a rule. */
function repaired<One extends Incoming<object>>(
  one: One,
  check: (draft: One["draft"]) => FieldError[],
  maxLengths: Readonly<Record<string, number>>,
): One {
  const issues = check(one.draft);
  if (issues.length === 0) return one;

  const draft: Record<string, unknown> = { ...one.draft };
  const warnings = [...one.warnings];
  for (const field of issues.flatMap(({ path }) => path)) {
    const value = draft[field];
    const maxLength = maxLengths[field];
    if (typeof value === "string" && maxLength !== undefined) {
      const text = storable(value, field === "notes");
      // No character takes more than two code units.
      const fitted = Array.from(text.slice(0, maxLength * 2))
        .slice(0, maxLength)
        .join("");
      if (fitted !== text) warnings.push(warning("SHORTENED", field, text));
      draft[field] = fitted;
    } else {
      if (value != null) warnings.push(warning("INVALID_VALUE", field, value));
      draft[field] = null;
    }
  }
  // What is left to fail is a text with nothing visible in it.
  for (const field of check(draft).flatMap(({ path }) => path)) draft[field] = null;
  return { ...one, draft, warnings };
}

function storable(text: string, isMultiline: boolean): string {
  const unwanted = isMultiline ? /[^\P{Cc}\t\n]+|\p{Cs}/gu : /\p{Cc}+|\p{Cs}/gu;
  return tidy(text).replace(unwanted, " ").trim();
}

const QUOTED_LENGTH = 60;

export function warning(reason: Warning["reason"], field: string, value: unknown): Warning {
  const isFlat =
    typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  const text = isFlat ? String(value) : "…";
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return { reason, field: field.slice(0, QUOTED_LENGTH), value: quoted };
}

/** Whether a file's own id can serve as a key. */
export function isKey(id: unknown): id is string {
  return typeof id === "string" && /^[!-~]{1,200}$/u.test(id);
}

/** The key of a record that has no id. The order of its facts, and absent ones, do not count. */
export function contentKey(facts: Readonly<Record<string, unknown>>): string {
  const given = Object.entries(facts)
    .filter(([, value]) => value != null)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const digest = createHash("sha256").update(JSON.stringify(given)).digest("hex");
  return `content:${digest.slice(0, 32)}`;
}

/** Gives keys by content, numbered so that two records that are alike in one file stay two. */
export function contentKeys(): typeof contentKey {
  const counts = new Map<string, number>();
  return (facts) => {
    const key = contentKey(facts);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return `${key}:${count}`;
  };
}

/** A rating on any scale, as stars. */
export function starsOf({ value, scale }: { value: number; scale: number }): number {
  return Math.min(5, Math.max(1, Math.round((value / scale) * 5)));
}

/** The parts that are there, once each; undefined when none is. */
export function joined(
  parts: readonly (string | null | undefined)[],
  separator: string,
): string | undefined {
  return [...new Set(parts.filter(Boolean))].join(separator) || undefined;
}
