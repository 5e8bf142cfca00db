import { type BagDraft, checkBag } from "#server/domain/diary/bags.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import { loseLinks } from "#server/modules/diary/records/lost-links.ts";
import { createRecordService, type RecordService } from "#server/modules/diary/records/service.ts";
import { checkLink } from "#server/modules/diary/records/writing.ts";
import { setPhotos } from "#server/modules/photos/attachments.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Bag } from "#server/platform/database/generated/client/client.ts";
import type { Platform } from "#server/platform/platform.ts";
import { bagColumns, bagValues } from "./rows.ts";
import { createUsageLoader, type LoadUsage } from "./usage.ts";

export interface BagService extends RecordService<Bag, BagDraft> {
  usage: LoadUsage;
}

export function createBagService(platform: Platform, photos: PhotoService): BagService {
  const records = createRecordService<Bag, BagDraft>(platform, {
    model: "bag",
    check: checkBag,
    columnsOf: bagColumns,
    draftOf: bagValues,
    checkStored: async (tx, member, { parentId }, bag) =>
      fieldErrorsOf({
        parentId: await checkLink(parentId, async (id) =>
          id === bag?.id ? 0 : tx.bag.count({ where: { id, ...ownedBy(member) } }),
        ),
      }),
    async attach(tx, { id: bagId, userId }, draft) {
      if (draft && draft.photoIds === undefined) return false;
      return setPhotos(tx, { id: userId }, { bagId }, draft?.photoIds ?? []);
    },
    beforeRemove: (tx, bag) => loseLinks(tx, "bagId", bag),
    afterCommit: photos.purge,
  });
  return { ...records, usage: createUsageLoader(platform.db) };
}
