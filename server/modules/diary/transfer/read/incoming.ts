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
import type { FileFacts } from "#server/platform/formats/zip-reader.ts";

export type Warning = Pick<ImportWarning, "reason" | "field" | "value">;

/** A reader that maps fields by hand satisfies this, so that the compiler names any that it misses. */
export type EveryField<Table extends FieldTable> = Record<keyof Table, unknown>;

/** What Beanbelt's first release made of a record. */
export interface Former<Values = object> {
  readonly key: string;
  /** As it was read. `checkedDiary` repairs it as that release did. */
  readonly draft: Values;
  /** The former key of an entry's bag, if it had one. */
  readonly bagKey?: string | null;
}

export interface Incoming<Values = object> {
  readonly row: number;
  /** The same whenever this record is read, from whichever file. */
  readonly key: string;
  readonly draft: Values;
  /** With this, a row from that release is known, and gains what is read now. */
  readonly former?: Former<Values>;
  /** The diary may have it under another key, and `namesakes.ts` then finds it. */
  readonly isKnownByName?: boolean;
  readonly createdAt?: Date | null;
  readonly warnings: readonly Warning[];
  readonly photos?: readonly FileFacts[];
  /** How many it names that the file does not hold. */
  readonly absentPhotos?: number;
  /** A diary cannot hold it, and its warnings say why. */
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
      const [keys, withOwnFormer] = [new Set<string>(), formerOnce()];
      for await (const one of diary.entries()) {
        const entry = "reason" in one ? one : checkedEntry(one);
        if ("reason" in entry) yield entry;
        else if (keys.has(entry.key)) yield { row: entry.row, reason: "DUPLICATE_ID" };
        else {
          keys.add(entry.key);
          yield withOwnFormer(entry);
        }
      }
    },
  };
}

type Check<One extends Incoming> = (draft: One["draft"]) => FieldError[];

/** Of several records that the first release took for one, only the first is that one. */
function formerOnce(): <One extends Incoming>(one: One) => One {
  const keys = new Set<string>();
  return (one) => {
    if (!one.former) return one;
    if (keys.has(one.former.key)) return { ...one, former: undefined };
    keys.add(one.former.key);
    return one;
  };
}

async function* checked<One extends Incoming<{ name?: string | null }>>(
  records: Records<One> | undefined,
  table: FieldTable,
  check: Check<One>,
): AsyncGenerator<One> {
  const [keys, withOwnFormer] = [new Set<string>(), formerOnce()];
  for await (const raw of records?.() ?? []) {
    if (raw.isLeftOut) {
      yield raw;
      continue;
    }
    if (keys.has(raw.key)) continue;
    keys.add(raw.key);
    const one = withOwnFormer(repaired(raw, table, check));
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

/** Makes a text fit, and drops any other value that breaks a rule. The notes keep what that loses. */
function repaired<One extends Incoming>(one: One, table: FieldTable, check: Check<One>): One {
  const former = one.former && {
    ...one.former,
    draft: fitted(one.former.draft, table, check).draft,
  };
  const { draft, losses } = fitted(one.draft, table, check);
  if (losses.length === 0) return { ...one, draft, former };

  const lines = losses
    .filter(({ name }) => name !== "notes")
    .map(({ name, text }) => `${table[name]?.csvHeader ?? name}: ${text}`);
  const notes = joined([draft.notes as string | null, ...lines], "\n");
  const noted =
    "notes" in table ? fitted({ ...draft, notes }, table, check) : { draft, losses: [] };
  const isCutAlready = lines.length < losses.length;
  const warnings = [...losses, ...(isCutAlready ? [] : noted.losses)].map(
    ({ reason, name, text }) => warning(reason, name, text),
  );
  return { ...one, draft: noted.draft, former, warnings: [...one.warnings, ...warnings] };
}

interface Loss {
  readonly reason: "SHORTENED" | "INVALID_VALUE";
  readonly name: string;
  readonly text: string;
}

function fitted(
  given: object,
  table: FieldTable,
  check: (draft: object) => FieldError[],
): { draft: Record<string, FieldValue | null | undefined>; losses: Loss[] } {
  const draft: Record<string, FieldValue | null | undefined> = { ...given };
  const losses: Loss[] = [];
  const invalidNames = (): Set<string> =>
    new Set(check(draft).flatMap(({ path }) => path.slice(0, 1)));

  function drop(name: string): void {
    const value = draft[name];
    if (value != null && table[name]?.kind !== "text") {
      const text = typeof value === "object" ? JSON.stringify(value) : String(value);
      losses.push({ reason: "INVALID_VALUE", name, text });
    }
    draft[name] = null;
  }

  const invalid = invalidNames();
  for (const name of invalid) {
    const [field, value] = [table[name], draft[name]];
    if (field?.kind === "text" && typeof value === "string") {
      const text = storable(value, field.multiline ?? false);
      // No character takes more than two code units.
      draft[name] = Array.from(text.slice(0, field.maxLength * 2))
        .slice(0, field.maxLength)
        .join("");
      if (draft[name] !== text) losses.push({ reason: "SHORTENED", name, text });
    } else {
      drop(name);
    }
  }
  // What is left is a text with nothing visible in it, or breaks a rule that is checked last.
  if (invalid.size > 0) invalidNames().forEach(drop);
  return { draft, losses };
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
