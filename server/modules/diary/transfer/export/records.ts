/** A member's diary, read from the database as the records of our format. */
import { valuesOf } from "#server/domain/diary/fields.ts";
import { type Locale, pickText } from "#server/domain/locales.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import { loadSurvivors } from "#server/modules/cafes/shops/store.ts";
import { bagDraft } from "#server/modules/diary/bags/rows.ts";
import { importedRatingOf } from "#server/modules/diary/entries/rows.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { Bag, DiaryEntry } from "#server/platform/database/generated/client/client.ts";
import {
  type BagRecord,
  ENTRY_VALUE_FIELDS,
  type EntryRecord,
  lastingId,
} from "#server/modules/diary/transfer/format.ts";

const BATCH = 250;

/** Reads on from the last row of each batch, until one is empty. */
async function* batchesOf<Row>(readAfter: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await readAfter(); rows.length > 0; rows = await readAfter(rows.at(-1))) {
    yield rows;
  }
}

/** The oldest first, a batch at a time. */
export async function* bagBatches(db: Db, member: Member): AsyncGenerator<BagRecord[]> {
  const batches = batchesOf<Bag>((last) =>
    db.bag.findMany({
      where: {
        ...ownedBy(member),
        ...(last && {
          createdAt: { gte: last.createdAt },
          OR: [{ createdAt: { gt: last.createdAt } }, { id: { gt: last.id } }],
        }),
      },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      take: BATCH,
    }),
  );
  for await (const rows of batches) yield rows.map(bagRecord);
}

function bagRecord(bag: Bag): BagRecord {
  return { id: lastingId(bag), ...bagDraft(bag), createdAt: bag.createdAt };
}

type EntryRow = DiaryEntry & { bag: Bag | null; photos: { id: string }[] };

export interface ExportedEntry {
  readonly record: EntryRecord;
  readonly bag: BagRecord | undefined;
  readonly photos: readonly { readonly id: string; readonly path: string }[];
}

/** The oldest first, a batch at a time. */
export async function* entryBatches(
  db: Db,
  member: Member,
  locale: Locale,
): AsyncGenerator<ExportedEntry[]> {
  const batches = batchesOf<EntryRow>((last) =>
    db.diaryEntry.findMany({
      where: {
        ...ownedBy(member),
        ...(last && {
          brewedAt: { gte: last.brewedAt },
          OR: [{ brewedAt: { gt: last.brewedAt } }, { id: { gt: last.id } }],
        }),
      },
      orderBy: [{ brewedAt: "asc" }, { id: "asc" }],
      take: BATCH,
      include: { bag: true, photos: { select: { id: true }, orderBy: { position: "asc" } } },
    }),
  );
  for await (const rows of batches) {
    const shopIds = rows.flatMap((row) => row.shopId ?? []);
    const shops = await loadSurvivors(db, shopIds);
    yield rows.map((row) => exported(row, shops.get(row.shopId ?? ""), locale));
  }
}

function exported(entry: EntryRow, shop: Shop | undefined, locale: Locale): ExportedEntry {
  const bag = entry.bag ? bagRecord(entry.bag) : undefined;
  const photos = entry.photos.map(({ id }) => ({ id, path: `photos/${id}.jpg` }));
  const { title, brewedAt, notes, rating, ...others } = valuesOf(ENTRY_VALUE_FIELDS, entry);
  // The file has its keys in this order.
  const record: EntryRecord = {
    id: lastingId(entry),
    title,
    brewedAt,
    notes,
    rating,
    importedRating: importedRatingOf(entry),
    ...others,
    bagId: bag?.id ?? null,
    shop: shop ? { id: shop.id, name: pickText(shop.name, locale) ?? "" } : null,
    photos: photos.map(({ path }) => path),
    createdAt: entry.createdAt,
    updatedAt: entry.updatedAt,
  };
  return { record, bag, photos };
}
