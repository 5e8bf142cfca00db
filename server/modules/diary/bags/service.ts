import { type BagDraft, checkBag } from "#server/domain/diary/bags.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type * as rows from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import {
  type Page,
  type PageLimits,
  pageNewestFirst,
  type PageRequest,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type Bag, bagReader } from "#server/modules/diary/entries/records.ts";
import { bagRow, patched } from "#server/modules/diary/entries/rows.ts";

export const BAG_PAGE: PageLimits = { usual: 50, most: 500 };

export interface BagService {
  find: (member: Member, id: string) => Promise<Bag | null>;
  list: (
    member: Member,
    request: PageRequest & { finished?: boolean | null },
  ) => Promise<Page<Bag>>;
  create: (caller: Caller, draft: BagDraft) => Promise<Bag>;
  update: (caller: Caller, id: string, changes: BagDraft) => Promise<Bag>;
  /** The bag's entries stay. */
  remove: (caller: Caller, id: string) => Promise<{ id: string }>;
}

export function createBagService({ db, rateLimits }: Platform): BagService {
  const read = (member: Member, row: rows.Bag): Bag => bagReader(db, member, [row])(row);

  async function change(
    caller: Caller,
    id: string,
    work: (tx: Tx, bag: Bag) => Promise<rows.Bag>,
  ): Promise<Bag> {
    const member = await requireMember(caller);
    return db.$transaction(async (tx) => {
      await lockMember(tx, member);
      const row = await findOwn(tx, member, id);
      if (!row) throw new UserError("NOT_FOUND", "You have no such bag.");
      return read(member, await work(tx, read(member, row)));
    });
  }

  return {
    async find(member, id) {
      const row = await findOwn(db, member, id);
      return row && read(member, row);
    },

    async list(member, request) {
      const where = { userId: member.id, finished: request.finished ?? undefined };
      const page = await pageNewestFirst(request, BAG_PAGE, {
        find: (query) => db.bag.findMany({ ...query, where: { ...query.where, ...where } }),
        count: () => db.bag.count({ where }),
      });
      return { ...page, nodes: page.nodes.map(bagReader(db, member, page.nodes)) };
    },

    async create(caller, draft) {
      const member = await requireMember(caller);
      refuseInvalid(checkBag(draft));
      await rateLimits.spend("bag", member);
      return read(member, await db.bag.create({ data: bagRow(member.id, draft) }));
    },

    update: (caller, id, changes) =>
      change(caller, id, (tx, bag) => {
        const draft = patched<BagDraft>(bag, changes);
        refuseInvalid(checkBag(draft));
        const { userId } = bag;
        return tx.bag.update({ where: { id, userId }, data: bagRow(userId, draft) });
      }),

    remove: (caller, id) =>
      change(caller, id, (tx, { userId }) => tx.bag.delete({ where: { id, userId } })),
  };
}

async function findOwn(db: Tx, { id: userId }: Member, id: string): Promise<rows.Bag | null> {
  return isId(id) ? db.bag.findUnique({ where: { id, userId } }) : null;
}
