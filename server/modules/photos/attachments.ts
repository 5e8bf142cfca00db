import type { Member } from "#server/modules/access/caller.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { isId } from "#server/platform/ids.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";

/** What marks a photo for removal. Call `PhotoService.purge` after the commit. */
export const DISCARDED = { userId: null, entryId: null } as const;

/** Makes these the entry's photos, in this order, and discards those that it had besides. */
export async function setEntryPhotos(
  tx: Tx,
  { id: userId }: Member,
  entryId: string,
  photoIds: readonly string[],
): Promise<void> {
  for (const [position, id] of photoIds.entries()) {
    const where = { id, userId, OR: [{ entryId: null }, { entryId }] };
    const taken = isId(id)
      ? await tx.photo.updateMany({ where, data: { entryId, position } })
      : null;
    if (!taken?.count) refuseInvalid([{ path: ["photoIds"], code: "UNKNOWN_VALUE" }]);
  }
  await tx.photo.updateMany({
    where: { userId, entryId, id: { notIn: [...photoIds] } },
    data: DISCARDED,
  });
}
