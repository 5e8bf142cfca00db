import { type BagDraft, checkBag } from "#server/domain/diary/bags.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Bag } from "#server/platform/database/generated/client/client.ts";
import type { Selection } from "#server/platform/database/selection.ts";
import { isId } from "#server/platform/ids.ts";
import {
  type Page,
  type PageLimits,
  pageNewestFirst,
  type PageRequest,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type Keyed, keyOf } from "#server/platform/writes/idempotency.ts";
import { type Expecting, refuseIfStale } from "#server/platform/writes/revision.ts";
import { createUsageLoader, type LoadUsage } from "./usage.ts";
import { createBag, updateBag } from "./writes.ts";

export const BAG_PAGE: PageLimits = { usual: 50, most: 500 };

type BagSelection = Selection<"Bag">;

export interface BagService {
  find: (member: Member, id: string, selection: BagSelection) => Promise<Bag | null>;
  list: (
    member: Member,
    request: PageRequest & { finished?: boolean | null },
    selection: BagSelection,
  ) => Promise<Page<Bag>>;
  usage: LoadUsage;
  create: (caller: Caller, draft: BagDraft & Keyed, selection: BagSelection) => Promise<Bag>;
  update: (
    caller: Caller,
    id: string,
    changes: BagDraft & Expecting,
    selection: BagSelection,
  ) => Promise<Bag>;
  /** The bag's entries stay. */
  remove: (caller: Caller, id: string) => Promise<{ id: string }>;
}

export function createBagService({ db, rateLimits }: Platform): BagService {
  async function change(
    caller: Caller,
    id: string,
    work: (tx: Tx, bag: Bag) => Promise<Bag>,
  ): Promise<Bag> {
    const member = await requireMember(caller);
    return db.$transaction(async (tx) => {
      await lockMember(tx, member);
      const bag = await findOwn(tx, member, id);
      if (!bag) throw new UserError("NOT_FOUND", "You have no such bag.");
      return work(tx, bag);
    });
  }

  return {
    find: (member, id, selection) => findOwn(db, member, id, selection),

    list(member, request, selection) {
      const where = { ...ownedBy(member), finished: request.finished ?? undefined };
      return pageNewestFirst(request, BAG_PAGE, {
        query: { ...selection, where },
        find: (query) => db.bag.findMany(query),
        count: () => db.bag.count({ where }),
      });
    },

    usage: createUsageLoader(db),

    async create(caller, draft, selection) {
      const member = await requireMember(caller);
      refuseInvalid(checkBag(draft));
      const key = keyOf(draft);
      await rateLimits.spend("bag", member);
      return db.$transaction(async (tx) => {
        await lockMember(tx, member);
        const { id } = await createBag(tx, member, draft, key);
        return tx.bag.findUniqueOrThrow({ ...selection, where: { id, userId: member.id } });
      });
    },

    update: (caller, id, changes, selection) =>
      change(caller, id, async (tx, bag) => {
        refuseIfStale(bag, changes);
        await updateBag(tx, bag, changes);
        return tx.bag.findUniqueOrThrow({ ...selection, where: { id, userId: bag.userId } });
      }),

    remove: (caller, id) =>
      change(caller, id, (tx, { userId }) => tx.bag.delete({ where: { id, userId } })),
  };
}

async function findOwn(
  db: Tx,
  member: Member,
  id: string,
  selection?: BagSelection,
): Promise<Bag | null> {
  return isId(id) ? db.bag.findUnique({ ...selection, where: { id, ...ownedBy(member) } }) : null;
}
