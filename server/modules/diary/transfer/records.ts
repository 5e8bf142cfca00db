/** A member's diary, read from the database as the records of our format. */
import { utcDay } from "#server/domain/days.ts";
import { type Locale, pickText } from "#server/domain/locales.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { type Entry, entryReader } from "#server/modules/diary/entries/records.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import { loadSurvivors } from "#server/modules/cafes/shops/store.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { DiaryEntry } from "#server/platform/database/generated/client/client.ts";
import { type BagRecord, type EntryRecord, lastingId } from "./format.ts";

const BATCH = 250;

/** By their ids in the database. */
export type BagRecords = ReadonlyMap<string, BagRecord>;

export async function bagRecords(db: Db, { id: userId }: Member): Promise<BagRecords> {
  const bags = await db.bag.findMany({
    where: { userId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return new Map(
    bags.map((bag) => [
      bag.id,
      {
        id: lastingId(bag),
        name: bag.name,
        roaster: bag.roaster,
        origin: bag.origin,
        varietal: bag.varietal,
        process: bag.process,
        roastDate: bag.roastDate && utcDay(bag.roastDate),
        gramsBought: bag.gramsBought,
        notes: bag.notes,
        finished: bag.finished,
        createdAt: bag.createdAt,
      },
    ]),
  );
}

export interface ExportedEntry {
  readonly record: EntryRecord;
  readonly bag: BagRecord | undefined;
  readonly photos: readonly { readonly id: string; readonly path: string }[];
}

/** The oldest first, a batch at a time. */
export async function* entryBatches(
  db: Db,
  member: Member,
  { bags, locale }: { bags: BagRecords; locale: Locale },
): AsyncGenerator<ExportedEntry[]> {
  let last: DiaryEntry | undefined;
  for (;;) {
    const rows = await db.diaryEntry.findMany({
      where: {
        userId: member.id,
        ...(last && {
          brewedAt: { gte: last.brewedAt },
          NOT: { brewedAt: last.brewedAt, id: { lte: last.id } },
        }),
      },
      orderBy: [{ brewedAt: "asc" }, { id: "asc" }],
      take: BATCH,
    });
    if (rows.length === 0) return;
    last = rows.at(-1);
    const entries = rows.map(entryReader(db, member, rows));
    const shopIds = rows.flatMap((row) => row.shopId ?? []);
    const shops = await loadSurvivors(db, shopIds);
    yield await Promise.all(
      entries.map((entry) =>
        exported(entry, bags.get(entry.bagId ?? ""), shops.get(entry.shopId ?? ""), locale),
      ),
    );
  }
}

async function exported(
  entry: Entry,
  bag: BagRecord | undefined,
  shop: Shop | undefined,
  locale: Locale,
): Promise<ExportedEntry> {
  const photos = (await entry.photos()).map(({ id }) => ({ id, path: `photos/${id}.jpg` }));
  const { importedRating: value, importedRatingScale: scale } = entry;
  const record: EntryRecord = {
    id: lastingId(entry),
    title: entry.title,
    brewedAt: entry.brewedAt,
    notes: entry.notes,
    rating: entry.rating,
    importedRating: value === null || scale === null ? null : { value, scale },
    coffeeType: entry.coffeeType,
    brewingMethod: entry.brewingMethod,
    location: entry.location,
    methodId: entry.methodId,
    doseGrams: entry.doseGrams,
    waterGrams: entry.waterGrams,
    yieldGrams: entry.yieldGrams,
    grindId: entry.grindId,
    grinderSetting: entry.grinderSetting,
    celsius: entry.celsius,
    seconds: entry.seconds,
    flavorIds: entry.flavorIds,
    tasteIds: entry.tasteIds,
    bagId: bag?.id ?? null,
    shop: shop ? { id: shop.id, name: pickText(shop.name, locale) ?? "" } : null,
    photos: photos.map(({ path }) => path),
    createdAt: entry.createdAt,
    updatedAt: entry.updatedAt,
  };
  return { record, bag, photos };
}
