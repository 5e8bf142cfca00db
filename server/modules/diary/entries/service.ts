import { checkEntry, type EntryDraft } from "#server/domain/diary/entry.ts";
import { checkText, fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { setEntryPhotos } from "#server/modules/photos/attachments.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { DiaryEntry } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import {
  datedKey,
  decodeCursor,
  encodeCursor,
  type Page,
  type PageLimits,
  type PageRequest,
  pageSize,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type EntryFilter, whereOf } from "./filter.ts";
import { type Entry, entryReader } from "./records.ts";
import { createEntry, updateEntry } from "./writes.ts";

export const ENTRY_PAGE: PageLimits = { usual: 20, most: 100 };
const IDEMPOTENCY_KEY = { maxLength: 200, optional: true };

export interface DiaryService {
  find: (member: Member, id: string) => Promise<Entry | null>;
  list: (
    member: Member,
    request: PageRequest & { filter?: EntryFilter | null },
  ) => Promise<Page<Entry>>;
  create: (
    caller: Caller,
    input: EntryDraft & { idempotencyKey?: string | null },
  ) => Promise<Entry>;
  update: (caller: Caller, id: string, changes: EntryDraft) => Promise<Entry>;
  remove: (caller: Caller, id: string) => Promise<{ id: string }>;
}

export function createDiaryService(
  { db, rateLimits }: Platform,
  photos: PhotoService,
): DiaryService {
  async function write(member: Member, work: (tx: Tx) => Promise<DiaryEntry>): Promise<Entry> {
    const row = await db.$transaction(async (tx) => {
      await lockMember(tx, member);
      return work(tx);
    });
    await photos.purge();
    return entryReader(db, member, [row])(row);
  }

  return {
    async find(member, id) {
      const row = await findOwn(db, member, id);
      return row && entryReader(db, member, [row])(row);
    },

    async list(member, request) {
      const size = pageSize(request, ENTRY_PAGE);
      const key = request.after == null ? undefined : decodeCursor(request.after, datedKey);
      const where = await whereOf(db, member, request.filter ?? {});
      const found = await db.diaryEntry.findMany({
        where: {
          ...where,
          ...(key && { brewedAt: { lte: key[0] }, NOT: { brewedAt: key[0], id: { gte: key[1] } } }),
        },
        orderBy: [{ brewedAt: "desc" }, { id: "desc" }],
        take: size + 1,
      });
      const rows = found.slice(0, size);
      return {
        nodes: rows.map(entryReader(db, member, rows)),
        cursors: rows.map((row) => encodeCursor([row.brewedAt.toISOString(), row.id])),
        hasNextPage: found.length > size,
        count: () => db.diaryEntry.count({ where }),
      };
    },

    async create(caller, { idempotencyKey, ...draft }) {
      const member = await requireMember(caller);
      refuseInvalid([
        ...checkEntry(draft),
        ...fieldErrorsOf({ idempotencyKey: checkText(idempotencyKey, IDEMPOTENCY_KEY) }),
      ]);
      await rateLimits.spend("diary-entry", member);
      return write(member, (tx) => createEntry(tx, member, draft, tidy(idempotencyKey) || null));
    },

    async update(caller, id, changes) {
      const member = await requireMember(caller);
      return write(member, async (tx) =>
        updateEntry(tx, member, await requireOwn(tx, member, id), changes),
      );
    },

    async remove(caller, id) {
      const member = await requireMember(caller);
      await write(member, async (tx) => {
        await requireOwn(tx, member, id);
        await setEntryPhotos(tx, member, id, []);
        return tx.diaryEntry.delete({ where: { id, userId: member.id } });
      });
      return { id };
    },
  };
}

async function findOwn(db: Tx, { id: userId }: Member, id: string): Promise<DiaryEntry | null> {
  return isId(id) ? db.diaryEntry.findUnique({ where: { id, userId } }) : null;
}

async function requireOwn(tx: Tx, member: Member, id: string): Promise<DiaryEntry> {
  const entry = await findOwn(tx, member, id);
  if (!entry) throw new UserError("NOT_FOUND", "You have no such entry.");
  return entry;
}
