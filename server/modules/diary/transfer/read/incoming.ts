/** What every format is read into, and the checks that all of them pass through. */
import { checkEntry, ENTRY_FIELDS, type EntryDraft } from "#server/domain/diary/entry.ts";
import { BAG_FIELDS, type BagDraft, checkBag } from "#server/domain/diary/bags.ts";
import type { FieldTable, FieldValue } from "#server/domain/diary/fields.ts";
import type { DiaryFileFormat, ImportWarning, SkippedEntry } from "#server/domain/diary/files.ts";
import { checkGear, GEAR_FIELDS, type GearDraft } from "#server/domain/diary/gear.ts";
import { checkRecipe, RECIPE_FIELDS, type RecipeDraft } from "#server/domain/diary/recipe.ts";
import type { Translated } from "#server/domain/locales.ts";
import { type FieldError, tidy } from "#server/domain/validation.ts";
import type { EntryRecord } from "#server/modules/diary/transfer/format.ts";
import type { FileFacts } from "#server/platform/zip-reader.ts";

export type Warning = Pick<ImportWarning, "reason" | "field" | "value">;

/** A reader that maps fields by hand satisfies this, so that the compiler names any that it misses. */
export type EveryField<Table extends FieldTable> = Record<keyof Table, unknown>;

export interface Incoming<Values = object> {
  readonly row: number;
  /** The same whenever this record is read, from whichever file. */
  readonly key: string;
  readonly draft: Values;
  readonly createdAt?: Date | null;
  readonly warnings: readonly Warning[];
  readonly photos?: readonly FileFacts[];
  /** How many it names that the file does not hold. */
  readonly absentPhotos?: number;
  /** It lacks something that cannot be made up, which its warnings name. */
  readonly isLeftOut?: boolean;
}

export interface IncomingBag extends Incoming<BagDraft> {
  readonly parentKey?: string | null;
}

export interface IncomingEntry extends Incoming<EntryDraft> {
  readonly bagKey?: string | null;
  readonly grinderKey?: string | null;
  readonly brewerKey?: string | null;
  readonly recipeKey?: string | null;
  readonly shop?: EntryRecord["shop"];
  readonly importedRating?: EntryRecord["importedRating"];
  readonly updatedAt?: Date | null;
}

type Records<Record> = () => AsyncIterable<Record> | Iterable<Record>;

/** Its records are read as they are asked for, and once. */
export interface IncomingDiary {
  readonly format: DiaryFileFormat;
  /** About how many records there are. */
  readonly size: number;
  readonly gear?: Records<Incoming<GearDraft>>;
  readonly recipes?: Records<Incoming<RecipeDraft>>;
  readonly bags: Records<IncomingBag>;
  readonly entries: Records<IncomingEntry | SkippedEntry>;
}

/** The title of a brew that names neither its coffee nor its method. */
export const PLAIN_TITLE: Translated = { en: "Coffee", fr: "Café", zh: "咖啡", ja: "コーヒー" };

/** A diary whose drafts are all valid and whose keys are all different. */
export function checkedDiary(diary: IncomingDiary): IncomingDiary {
  return {
    ...diary,
    gear: () => checked(diary.gear, GEAR_FIELDS, checkGear),
    recipes: () => checked(diary.recipes, RECIPE_FIELDS, checkRecipe),
    bags: () => checked(diary.bags, BAG_FIELDS, checkBag),
    async *entries() {
      const keys = new Set<string>();
      for await (const one of diary.entries()) {
        const entry = "reason" in one ? one : checkedEntry(one);
        if ("reason" in entry) yield entry;
        else if (keys.has(entry.key)) yield { row: entry.row, reason: "DUPLICATE_ID" };
        else {
          keys.add(entry.key);
          yield entry;
        }
      }
    },
  };
}

async function* checked<One extends Incoming<{ name?: string | null }>>(
  records: Records<One> | undefined,
  table: FieldTable,
  check: (draft: One["draft"]) => FieldError[],
): AsyncGenerator<One> {
  const keys = new Set<string>();
  for await (const raw of records?.() ?? []) {
    if (keys.has(raw.key)) continue;
    keys.add(raw.key);
    const one = repaired(raw, table, check);
    // Entries may refer to it, so it is imported even without a name.
    const draft = { ...one.draft, name: one.draft.name ?? "?" };
    const isLeftOut = check(draft).length > 0;
    const warnings = isLeftOut ? [warning("LEFT_OUT", "name", draft.name)] : [];
    yield { ...one, draft, isLeftOut, warnings: [...one.warnings, ...warnings] };
  }
}

function checkedEntry(one: IncomingEntry): IncomingEntry | SkippedEntry {
  const entry = repaired(one, ENTRY_FIELDS, checkEntry);
  if (one.draft.brewedAt && !entry.draft.brewedAt) return { row: one.row, reason: "INVALID_DATE" };
  return entry.draft.title ? entry : { row: one.row, reason: "NO_TITLE" };
}

/** Makes a text fit, and drops any other value that breaks a rule. */
function repaired<One extends Incoming>(
  one: One,
  table: FieldTable,
  check: (draft: One["draft"]) => FieldError[],
): One {
  const invalidIn = (draft: object): string[] => [
    ...new Set(check(draft).flatMap(({ path }) => path.slice(0, 1))),
  ];
  const invalid = invalidIn(one.draft);
  if (invalid.length === 0) return one;

  const draft: Record<string, FieldValue | null | undefined> = { ...one.draft };
  const warnings = [...one.warnings];
  for (const name of invalid) {
    const [field, value] = [table[name], draft[name]];
    if (field?.kind === "text" && typeof value === "string") {
      const text = storable(value, field.multiline ?? false);
      // No character takes more than two code units.
      const fitted = Array.from(text.slice(0, field.maxLength * 2))
        .slice(0, field.maxLength)
        .join("");
      if (fitted !== text) warnings.push(warning("SHORTENED", name, text));
      draft[name] = fitted;
    } else {
      if (value != null) warnings.push(warning("INVALID_VALUE", name, value));
      draft[name] = null;
    }
  }
  // Only a text with nothing visible in it can still be invalid.
  for (const name of invalidIn(draft)) draft[name] = null;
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
