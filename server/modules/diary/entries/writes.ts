/** Each function here runs in a transaction that has locked the member. */
import { isDeepStrictEqual } from "node:util";
import { checkBrewedAt, checkEntry, type EntryDraft } from "#server/domain/diary/entry.ts";
import { fieldErrorsOf, type Verdict } from "#server/domain/validation.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { patched } from "#server/modules/diary/fields/columns.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import { setEntryPhotos } from "#server/modules/photos/attachments.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { DiaryEntry } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";
import { digestOf } from "./digest.ts";
import { entryColumns, entryRow } from "./rows.ts";

/** A key that was used before names the same entry, which then becomes what this draft says. */
export async function createEntry(
  tx: Tx,
  member: Member,
  draft: EntryDraft,
  idempotencyKey: string | null,
): Promise<DiaryEntry> {
  const userId = member.id;
  const photoIds = [...new Set(draft.photoIds)];
  const idempotencyDigest = idempotencyKey && digestOf(draft);
  const earlier =
    idempotencyKey && (await tx.diaryEntry.findFirst({ where: { userId, idempotencyKey } }));

  if (earlier) {
    // A late repeat must not undo what has been edited since.
    if (earlier.idempotencyDigest === idempotencyDigest) return earlier;
    await tx.diaryEntry.update({ where: { id: earlier.id, userId }, data: { idempotencyDigest } });
    return updateEntry(tx, member, earlier, { ...entryColumns(draft, earlier.brewedAt), photoIds });
  }

  refuseInvalid(checkBrewedAt(draft, new Date()));
  await refuseUnknownLinks(tx, member, draft);
  const entry = await tx.diaryEntry.create({
    data: { ...entryRow(userId, draft, new Date()), idempotencyKey, idempotencyDigest },
  });
  if (photoIds.length > 0) await setEntryPhotos(tx, member, entry.id, photoIds);
  return entry;
}

export async function updateEntry(
  tx: Tx,
  member: Member,
  entry: DiaryEntry,
  changes: EntryDraft,
): Promise<DiaryEntry> {
  const userId = member.id;
  const photos = await tx.photo.findMany({
    where: { userId, entryId: entry.id },
    orderBy: { position: "asc" },
  });
  const before = { ...entry, photoIds: photos.map(({ id }) => id) };
  const after = patched<EntryDraft>(before, changes);
  refuseInvalid(checkEntry(after));
  if (!isDeepStrictEqual(after.brewedAt, entry.brewedAt)) {
    refuseInvalid(checkBrewedAt(after, new Date()));
  }
  await refuseUnknownLinks(tx, member, changes);

  // An entry always has a date: without its own, it has the one at which it was written.
  const columns = entryColumns(after, entry.createdAt);
  const photoIds = [...new Set(after.photoIds)];
  const samePhotos = isDeepStrictEqual(photoIds, before.photoIds);
  if (samePhotos && isDeepStrictEqual(columns, entryColumns(before, entry.createdAt))) return entry;

  if (!samePhotos) await setEntryPhotos(tx, member, entry.id, photoIds);
  return tx.diaryEntry.update({
    where: { id: entry.id, userId },
    data: {
      ...columns,
      ...(columns.rating !== entry.rating && { importedRating: null, importedRatingScale: null }),
      revision: { increment: 1 },
      updatedAt: new Date(Math.max(Date.now(), entry.updatedAt.getTime() + 1)),
    },
  });
}

async function refuseUnknownLinks(tx: Tx, member: Member, draft: EntryDraft): Promise<void> {
  refuseInvalid(
    fieldErrorsOf({
      bagId: await checkLink(draft.bagId, (id) =>
        tx.bag.count({ where: { id, ...ownedBy(member) } }),
      ),
      shopId: await checkLink(draft.shopId, (id) => tx.shop.count({ where: { id } })),
    }),
  );
}

async function checkLink(
  id: string | null | undefined,
  count: (id: string) => Promise<number>,
): Promise<Verdict> {
  return id == null || (isId(id) && (await count(id)) > 0) ? undefined : "UNKNOWN_VALUE";
}
