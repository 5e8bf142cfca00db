/** Reads our own JSON. It may have been edited by hand, so no field is taken on trust. */
import { z } from "zod";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { DIARY_YEARS } from "#server/domain/diary/entry.ts";
import type {
  Draft,
  Field,
  FieldKind,
  FieldTable,
  FieldValue,
} from "#server/domain/diary/fields.ts";
import type { SkippedEntry } from "#server/domain/diary/files.ts";
import { GEAR_FIELDS } from "#server/domain/diary/gear.ts";
import { RECIPE_FIELDS } from "#server/domain/diary/recipe.ts";
import { isObject, type JsonObject } from "#server/domain/json.ts";
import { MAX_PHOTOS_PER_ENTRY } from "#server/domain/photos/photo.ts";
import {
  BAG_VALUE_FIELDS,
  ENTRY_VALUE_FIELDS,
  FORMAT_NAME,
  FORMAT_VERSION,
  type ListName,
  LISTS,
} from "#server/modules/diary/transfer/format.ts";
import { ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import type { FileFacts } from "#server/platform/formats/zip-reader.ts";
import {
  checkedDiary,
  type Incoming,
  type IncomingDiary,
  type IncomingEntry,
  type Warning,
  warning,
} from "./incoming.ts";
import type { JsonDiary } from "./json-diary.ts";
import { isKey } from "./keys.ts";

const TEXT = z.string();
const TEXTS = z.array(TEXT);
const NUMBER = z.number();
const INSTANT = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text))
  .refine((date) => date.getTime() >= 0 && date.getUTCFullYear() <= DIARY_YEARS[1]);
const RATING = z.object({ value: NUMBER, scale: NUMBER.positive() });
const SHOP = z.object({ id: TEXT, name: TEXT });

const TYPES: { [Kind in Exclude<FieldKind, "list">]: z.ZodType<FieldValue<Kind>> } = {
  text: TEXT,
  integer: NUMBER,
  number: NUMBER,
  boolean: z.boolean(),
  maybe: z.boolean(),
  choice: TEXT,
  choices: TEXTS,
  day: TEXT,
  instant: INSTANT,
  link: TEXT,
  links: TEXTS,
};

function typeOf(field: Field): z.ZodType<FieldValue> {
  if (field.kind !== "list") return TYPES[field.kind];
  const shape = Object.entries(field.item).map(([name, one]) => [name, typeOf(one).nullish()]);
  return z.array(z.object(Object.fromEntries(shape)));
}

type FindPhoto = (path: string) => FileFacts | undefined;

export function isBeanbelt({ outline }: JsonDiary): boolean {
  return outline.format === FORMAT_NAME;
}

export function readBeanbelt(json: JsonDiary, findPhoto: FindPhoto): IncomingDiary {
  const { version, entries } = json.outline;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new ImportError(
      "NEWER_VERSION",
      `This file is ${FORMAT_NAME} version ${version}, and this Beanbelt reads up to version ${FORMAT_VERSION}.`,
    );
  }
  if (version !== FORMAT_VERSION || !Array.isArray(entries)) {
    throw new ImportError("DAMAGED_FILE", "The file lacks its version or its list of entries.");
  }
  return checkedDiary({
    format: "beanbelt",
    size: LISTS.reduce((sum, list) => sum + json.count(list), 0),
    gear: () => readList(json, "gear", (read) => ({ draft: readDraft(GEAR_FIELDS, read) })),
    recipes: () => readList(json, "recipes", (read) => ({ draft: readDraft(RECIPE_FIELDS, read) })),
    bags: () =>
      readList(json, "bags", (read) => ({
        draft: readDraft(BAG_VALUE_FIELDS, read),
        parentKey: read("parentId", TEXT),
        ...readPhotos(read, BAG_FIELDS.photoIds.maxCount, findPhoto),
      })),
    async *entries() {
      for await (const [record, row] of json.records("entries"))
        yield readEntry(record, row, findPhoto);
    },
  });
}

type ReadField = <Value>(field: string, type: z.ZodType<Value>) => Value | null;

/** Reads fields, and notes those of the wrong type. */
function fieldReader(record: JsonObject, warnings: Warning[]): ReadField {
  return (field, type) => {
    if (record[field] == null) return null;
    const { success, data } = type.safeParse(record[field]);
    if (success) return data;
    warnings.push(warning("INVALID_VALUE", field, record[field]));
    return null;
  };
}

function readDraft<Table extends FieldTable>(table: Table, read: ReadField): Draft<Table> {
  const values = Object.entries(table).map(([name, field]) => [name, read(name, typeOf(field))]);
  return Object.fromEntries(values) as Draft<Table>;
}

function readEntry(
  record: unknown,
  row: number,
  findPhoto: FindPhoto,
): IncomingEntry | SkippedEntry {
  if (!isObject(record) || !isKey(record.id)) return { row, reason: "INVALID_RECORD" };
  const warnings: Warning[] = [];
  const read = fieldReader(record, warnings);
  const draft = readDraft(ENTRY_VALUE_FIELDS, read);
  if (!draft.brewedAt) return { row, reason: "INVALID_DATE" };

  return {
    row,
    key: record.id,
    draft,
    bagKey: read("bagId", TEXT),
    grinderKey: read("grinderId", TEXT),
    brewerKey: read("brewerId", TEXT),
    recipeKey: read("recipeId", TEXT),
    shop: read("shop", SHOP),
    importedRating: read("importedRating", RATING),
    createdAt: read("createdAt", INSTANT),
    updatedAt: read("updatedAt", INSTANT),
    ...readPhotos(read, MAX_PHOTOS_PER_ENTRY, findPhoto),
    warnings,
  };
}

function readPhotos(
  read: ReadField,
  most: number,
  findPhoto: FindPhoto,
): Pick<Incoming, "photos" | "absentPhotos"> {
  const paths = read("photos", TEXTS) ?? [];
  const photos = paths.slice(0, most).flatMap((path) => findPhoto(path) ?? []);
  return {
    photos: photos.map(({ path, size }) => ({ path, size })),
    absentPhotos: paths.length - photos.length,
  };
}

async function* readList<Own extends object>(
  json: JsonDiary,
  list: ListName,
  readOwn: (read: ReadField) => Own,
): AsyncGenerator<Own & Omit<Incoming, "draft">> {
  for await (const [record, row] of json.records(list)) {
    if (!isObject(record) || !isKey(record.id)) continue;
    const warnings: Warning[] = [];
    const read = fieldReader(record, warnings);
    yield {
      ...readOwn(read),
      row,
      key: record.id,
      createdAt: read("createdAt", INSTANT),
      warnings,
    };
  }
}
