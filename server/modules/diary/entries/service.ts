import { checkEntry, type EntryDraft } from "#server/domain/diary/entry.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import { type Identified, identityOf } from "#server/modules/diary/records/writing.ts";
import { setPhotos } from "#server/modules/photos/attachments.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { DiaryEntry } from "#server/platform/database/generated/client/client.ts";
import type { Selection } from "#server/platform/database/selection.ts";
import { isId } from "#server/platform/ids.ts";
import type { Page } from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type Expecting, refuseIfStale } from "#server/platform/writes/revision.ts";
import { conditionsOf, type EntryFilter } from "./filter.ts";
import { type EntriesRequest, listEntries } from "./list.ts";
import { createEntry, type IsSharedRecipe, updateEntry } from "./writes.ts";

export type EntrySelection = Selection<"DiaryEntry">;

export interface DiaryService {
  find: (member: Member, id: string, selection: EntrySelection) => Promise<DiaryEntry | null>;
  list: (
    member: Member,
    request: EntriesRequest & { filter?: EntryFilter | null },
    selection: EntrySelection,
  ) => Promise<Page<DiaryEntry>>;
  create: (
    caller: Caller,
    input: EntryDraft & Identified,
    selection: EntrySelection,
  ) => Promise<DiaryEntry>;
  update: (
    caller: Caller,
    id: string,
    changes: EntryDraft & Expecting,
    selection: EntrySelection,
  ) => Promise<DiaryEntry>;
  remove: (caller: Caller, id: string, expecting: Expecting) => Promise<{ id: string }>;
}

export function createDiaryService(
  { db, rateLimits }: Platform,
  photos: PhotoService,
  shops: ShopService,
  isSharedRecipe: IsSharedRecipe,
): DiaryService {
  async function write(member: Member, work: (tx: Tx) => Promise<DiaryEntry>): Promise<DiaryEntry> {
    const entry = await db.$transaction(async (tx) => {
      await lockMember(tx, member);
      return work(tx);
    });
    await photos.purge();
    return entry;
  }

  return {
    find: (member, id, selection) => findOwn(db, member, id, selection),

    async list(member, request, selection) {
      const conditions = await conditionsOf(db, shops, member, request.filter ?? {});
      return listEntries(db, member, { ...request, conditions }, selection);
    },

    async create(caller, input, selection) {
      const member = await requireMember(caller);
      refuseInvalid(checkEntry(input));
      const identity = identityOf(input);
      await rateLimits.spend("diary-entry", member);
      return write(member, async (tx) => {
        const { id } = await createEntry(tx, member, input, identity, isSharedRecipe);
        return requireOwn(tx, member, id, selection);
      });
    },

    async update(caller, id, changes, selection) {
      const member = await requireMember(caller);
      return write(member, async (tx) => {
        const entry = await requireOwn(tx, member, id);
        refuseIfStale(entry, changes);
        await updateEntry(tx, member, entry, changes, isSharedRecipe);
        return requireOwn(tx, member, id, selection);
      });
    },

    async remove(caller, id, expecting) {
      const member = await requireMember(caller);
      return write(member, async (tx) => {
        refuseIfStale(await requireOwn(tx, member, id), expecting);
        await setPhotos(tx, member, { entryId: id }, []);
        return tx.diaryEntry.delete({ where: { id, userId: member.id } });
      });
    },
  };
}

async function findOwn(
  db: Tx,
  member: Member,
  id: string,
  selection?: EntrySelection,
): Promise<DiaryEntry | null> {
  return isId(id)
    ? db.diaryEntry.findUnique({ ...selection, where: { id, ...ownedBy(member) } })
    : null;
}

async function requireOwn(
  tx: Tx,
  member: Member,
  id: string,
  selection?: EntrySelection,
): Promise<DiaryEntry> {
  const entry = await findOwn(tx, member, id, selection);
  if (!entry) throw new UserError("NOT_FOUND", "You have no such entry.");
  return entry;
}
