/** Saves a batch, as rows that stay out of the diary until their import is done. */
import { PHOTO_MAX_BYTES } from "#server/domain/photos/photo.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { type Incoming, warning } from "#server/modules/diary/transfer/read/incoming.ts";
import { DISCARDED, LOOSE } from "#server/modules/photos/attachments.ts";
import { PhotoError } from "#server/modules/photos/photo-error.ts";
import type { FileFacts } from "#server/platform/formats/zip-reader.ts";
import type { Importer, SavePlan } from "./go-through.ts";
import { advance } from "./jobs/stages.ts";
import type { DiaryReader } from "./read-apart.ts";
import { noRoomForPhotos } from "./room.ts";
import { type WithPhotos, writePlan } from "./write.ts";

/** Photos are slow, so they are stored first, as drafts. */
export function savingFor(importer: Importer, importId: string, now: Date): SavePlan {
  const { db, member } = importer;
  return async (expected, reader, progress) => {
    const stored: string[] = [];
    async function withPhotos<One extends Incoming>(records: One[]): Promise<WithPhotos<One>[]> {
      const ready: WithPhotos<One>[] = [];
      for (const one of records) ready.push(await storePhotos(importer, reader, one, stored));
      return ready;
    }

    try {
      const [bags, entries] = [await withPhotos(expected.bags), await withPhotos(expected.entries)];
      const plan = { ...expected, bags, entries };
      await db.$transaction(async (tx) => {
        await lockMember(tx, member);
        await advance(tx, importId, { stage: "SAVING", ...progress });
        await writePlan(tx, { member, importId, now }, plan);
      });
      return plan;
    } catch (error) {
      const where = { id: { in: stored }, ...LOOSE };
      if (stored.length > 0) await db.photo.updateMany({ where, data: DISCARDED });
      throw error;
    }
  };
}

/** Gives the record without the files that turn out not to be photos, and adds the others to `stored`. */
async function storePhotos<One extends Incoming>(
  { photos, member }: Importer,
  reader: DiaryReader,
  record: One,
  stored: string[],
): Promise<WithPhotos<One>> {
  const photoIds: string[] = [];
  const refused: FileFacts[] = [];

  for (const file of record.photos ?? []) {
    try {
      if (file.size > PHOTO_MAX_BYTES) throw new PhotoError("FILE_TOO_LARGE");
      const bytes = await reader.photo(file.path);
      const { id } = await photos.store(member, bytes, { keepIfPlain: true });
      photoIds.push(id);
      stored.push(id);
    } catch (error) {
      if (!(error instanceof PhotoError)) throw error;
      if (error.code === "QUOTA_EXCEEDED") throw noRoomForPhotos();
      refused.push(file);
    }
  }
  return {
    ...record,
    photoIds,
    photos: record.photos?.filter((file) => !refused.includes(file)),
    absentPhotos: (record.absentPhotos ?? 0) + refused.length,
    warnings: [
      ...record.warnings,
      ...refused.map(({ path }) => warning("PHOTO_LEFT_OUT", "photos", path)),
    ],
  };
}
