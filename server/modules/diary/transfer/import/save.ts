/** Saves a batch, as rows that stay out of the diary until their import is done. */
import { v7 as uuid } from "uuid";
import { PHOTO_MAX_BYTES } from "#server/domain/photos/photo.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { bagColumns } from "#server/modules/diary/bags/rows.ts";
import { entryRow } from "#server/modules/diary/entries/rows.ts";
import { sqlOwnedBy } from "#server/modules/diary/fields/own-rows.ts";
import { type IncomingEntry, warning } from "#server/modules/diary/transfer/read/incoming.ts";
import { isKey } from "#server/modules/diary/transfer/read/keys.ts";
import type { FileFacts } from "#server/modules/diary/transfer/read/zip.ts";
import { DISCARDED, setEntryPhotos } from "#server/modules/photos/attachments.ts";
import { PhotoError } from "#server/modules/photos/photo-error.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { insertRows } from "#server/platform/database/rows.ts";
import type { Importer, SavePlan } from "./go-through.ts";
import { advance } from "./jobs.ts";
import { idsByKey, type Plan } from "./plan.ts";
import type { DiaryReader } from "./read-apart.ts";
import { noRoomForPhotos } from "./room.ts";

/** The ids of the photos that have been stored, by their entries' keys. */
type StoredPhotos = Map<string, string[]>;

/** Photos are slow, so they are stored first, as drafts. */
export function savingFor(importer: Importer, importId: string, now: Date): SavePlan {
  const { db, member } = importer;
  return async (expected, reader, progress) => {
    const stored: StoredPhotos = new Map();
    try {
      const entries: IncomingEntry[] = [];
      for (const entry of expected.entries) {
        entries.push(await storePhotos(importer, reader, entry, stored));
      }
      const plan = { ...expected, entries };
      await db.$transaction(async (tx) => {
        await lockMember(tx, member);
        await advance(tx, importId, { stage: "SAVING", ...progress });
        await write(tx, { member, importId, now }, plan, stored);
      });
      return plan;
    } catch (error) {
      const ids = [...stored.values()].flat();
      const where = { id: { in: ids }, entryId: null };
      if (ids.length > 0) await db.photo.updateMany({ where, data: DISCARDED });
      throw error;
    }
  };
}

/** Gives the entry without the files that turn out not to be photos. */
async function storePhotos(
  { photos, member }: Importer,
  reader: DiaryReader,
  entry: IncomingEntry,
  stored: StoredPhotos,
): Promise<IncomingEntry> {
  if (!entry.photos?.length) return entry;
  const ids: string[] = [];
  const refused: FileFacts[] = [];
  stored.set(entry.key, ids);

  for (const file of entry.photos) {
    try {
      if (file.size > PHOTO_MAX_BYTES) throw new PhotoError("FILE_TOO_LARGE");
      const bytes = await reader.photo(file.path);
      ids.push((await photos.store(member, bytes, { keepIfPlain: true })).id);
    } catch (error) {
      if (!(error instanceof PhotoError)) throw error;
      if (error.code === "QUOTA_EXCEEDED") throw noRoomForPhotos();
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
  { member, importId, now }: { member: Member; importId: string; now: Date },
  plan: Plan,
  stored: StoredPhotos,
): Promise<void> {
  const bags = plan.bags.map(({ key, draft, createdAt }) => ({
    ...bagColumns(draft),
    id: uuid(),
    userId: member.id,
    importId,
    importKey: key,
    createdAt: createdAt ?? now,
  }));
  await insertRows(tx, "bags", bags);

  const bagKeys = [...new Set(plan.entries.map(({ bagKey }) => bagKey))].filter(isKey);
  const bagIds = await idsByKey(tx, "bags", sqlOwnedBy(member, importId), bagKeys);
  const entries = plan.entries.map((entry) => ({
    ...entryRow(member.id, entry.draft, now),
    id: uuid(),
    importId,
    importKey: entry.key,
    bagId: bagIds.get(entry.bagKey ?? "") ?? null,
    shopId: entry.shop?.id ?? null,
    importedRating: entry.importedRating?.value ?? null,
    importedRatingScale: entry.importedRating?.scale ?? null,
    createdAt: entry.createdAt ?? now,
    updatedAt: entry.updatedAt ?? entry.createdAt ?? now,
  }));
  await insertRows(tx, "diary_entries", entries);

  for (const { id, importKey } of entries) {
    const photoIds = stored.get(importKey);
    if (photoIds) await setEntryPhotos(tx, member, id, photoIds);
  }
}
