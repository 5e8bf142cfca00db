import type { ImportReport } from "#server/domain/diary/files.ts";
import { PHOTO_MAX_BYTES } from "#server/domain/photos/photo.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { bagColumns } from "#server/modules/diary/bags/rows.ts";
import { entryRow } from "#server/modules/diary/entries/rows.ts";
import { DISCARDED, setEntryPhotos } from "#server/modules/photos/attachments.ts";
import { PhotoError } from "#server/modules/photos/photo-error.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import { type Db, TRANSACTION_OPTIONS, type Tx } from "#server/platform/database/connection.ts";
import { lastingId } from "./format.ts";
import { ImportError } from "./import-error.ts";
import { batchesOf, type Plan, planImport, reportOf } from "./plan.ts";
import { type IncomingDiary, type IncomingEntry, warning } from "./read/incoming.ts";
import type { ReadOptions } from "./read/spreadsheet.ts";
import type { Packed } from "./read/zip.ts";

const TRANSACTION = { ...TRANSACTION_OPTIONS, timeout: 10 * 60_000 };

export interface Importer {
  readonly db: Db;
  readonly photos: PhotoService;
  readonly member: Member;
}

/** The ids of the photos that have been stored, by their entries' keys. */
type StoredPhotos = Map<string, string[]>;

/** Photos are slow, so they are stored first, as drafts, and one transaction then adds everything. */
export async function importDiary(
  importer: Importer,
  diary: IncomingDiary,
  options: ReadOptions & { preview: boolean },
): Promise<ImportReport> {
  const { db, member } = importer;
  const expected = await planImport(db, member, diary);
  await checkRoom(importer, expected);
  if (options.preview) return reportOf(diary, expected, options);

  const stored: StoredPhotos = new Map();
  try {
    const entries: IncomingEntry[] = [];
    for (const entry of expected.entries) entries.push(await storePhotos(importer, entry, stored));

    const plan = await db.$transaction(async (tx) => {
      await lockMember(tx, member);
      // Planned again, because the same file may have been sent twice at once.
      const locked = await planImport(tx, member, { ...diary, entries });
      await write(tx, member, locked, stored, options.now);
      return locked;
    }, TRANSACTION);
    return reportOf(diary, plan, options);
  } finally {
    await discardUnused(importer, [...stored.values()].flat());
  }
}

function noRoom(): ImportError {
  return new ImportError("QUOTA_EXCEEDED", "There is no room for this file’s photos.");
}

/** By the sizes that the zip states, before any photo is unpacked. */
async function checkRoom({ photos, member }: Importer, { entries }: Plan): Promise<void> {
  const needed = entries
    .flatMap((entry) => entry.photos ?? [])
    .reduce((sum, { size }) => sum + size, 0);
  const { usedBytes, limitBytes } = await photos.quota(member);
  if (needed > 0 && usedBytes + needed > limitBytes) throw noRoom();
}

/** Gives the entry without the files that turn out not to be photos. */
async function storePhotos(
  { photos, member }: Importer,
  entry: IncomingEntry,
  stored: StoredPhotos,
): Promise<IncomingEntry> {
  if (!entry.photos?.length) return entry;
  const ids: string[] = [];
  const refused: Packed[] = [];
  stored.set(entry.key, ids);

  for (const file of entry.photos) {
    try {
      if (file.size > PHOTO_MAX_BYTES) refused.push(file);
      else ids.push((await photos.store(member, await file.read(), { keepIfPlain: true })).id);
    } catch (error) {
      if (!(error instanceof PhotoError)) throw error;
      if (error.code === "QUOTA_EXCEEDED") throw noRoom();
      refused.push(file);
    }
  }
  return {
    ...entry,
    photos: entry.photos.filter((file) => !refused.includes(file)),
    absentPhotos: (entry.absentPhotos ?? 0) + refused.length,
    warnings: [
      ...entry.warnings,
      ...refused.map(({ path }) => warning("PHOTO_LEFT_OUT", "photos", path)),
    ],
  };
}

async function write(
  tx: Tx,
  member: Member,
  plan: Plan,
  stored: StoredPhotos,
  now: Date,
): Promise<void> {
  const select = { id: true, importKey: true } as const;
  const bagIds = new Map(plan.bagIds);
  for (const bags of batchesOf(plan.bags)) {
    const data = bags.map(({ key, draft, createdAt }) => ({
      ...bagColumns(draft),
      userId: member.id,
      importKey: key,
      createdAt: createdAt ?? now,
    }));
    for (const bag of await tx.bag.createManyAndReturn({ data, select })) {
      bagIds.set(lastingId(bag), bag.id);
    }
  }

  for (const entries of batchesOf(plan.entries)) {
    const data = entries.map((entry) => ({
      ...entryRow(member.id, entry.draft, now),
      importKey: entry.key,
      bagId: bagIds.get(entry.bagKey ?? "") ?? null,
      shopId: entry.shop?.id ?? null,
      importedRating: entry.importedRating?.value ?? null,
      importedRatingScale: entry.importedRating?.scale ?? null,
      createdAt: entry.createdAt ?? now,
      updatedAt: entry.updatedAt ?? entry.createdAt ?? now,
    }));
    for (const entry of await tx.diaryEntry.createManyAndReturn({ data, select })) {
      const photoIds = stored.get(lastingId(entry));
      if (photoIds) await setEntryPhotos(tx, member, entry.id, photoIds);
    }
  }
}

async function discardUnused({ db, photos, member }: Importer, ids: string[]): Promise<void> {
  for (const batch of batchesOf(ids)) {
    const where = { userId: member.id, id: { in: batch }, entryId: null };
    await db.photo.updateMany({ where, data: DISCARDED });
  }
  await photos.purge();
}
