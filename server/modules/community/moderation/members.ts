import { checkReason } from "#server/domain/access/reasons.ts";
import { checkText, fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { ADMIN_PAGE, recordAdminAction } from "#server/modules/access/admin-log.ts";
import { type Caller, type Member, requireAdmin } from "#server/modules/access/caller.ts";
import type { NotificationService } from "#server/modules/community/notifications/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Prisma, User } from "#server/platform/database/generated/client/client.ts";
import type { Selection } from "#server/platform/database/selection.ts";
import { isId } from "#server/platform/ids.ts";
import { type Page, pageNewestFirst, type PageRequest } from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";

const SEARCH_RULE = { maxLength: 254, optional: true };

interface MemberSearch extends PageRequest {
  readonly search?: string | null;
  readonly suspendedOnly?: boolean | null;
}

export interface MemberModeration {
  list: (
    caller: Caller,
    request: MemberSearch,
    selection: Selection<"User">,
  ) => Promise<Page<Member>>;
  suspend: (caller: Caller, input: { id: string; reason: string }) => Promise<Member>;
  reinstate: (caller: Caller, id: string) => Promise<Member>;
}

export function createMemberModeration(
  { db }: Platform,
  notifications: NotificationService,
): MemberModeration {
  return {
    async list(caller, { search, suspendedOnly, ...request }, selection) {
      await requireAdmin(caller);
      refuseInvalid(fieldErrorsOf({ search: checkText(search, SEARCH_RULE) }));
      // Prisma hands LIKE's wildcards on as they are, and addresses are full of underscores.
      const text = {
        contains: tidy(search).replace(/[\\%_]/g, "\\$&"),
        mode: "insensitive",
      } as const;
      const where: Prisma.UserWhereInput = {
        OR: [{ email: text }, { fullName: text }],
        ...(suspendedOnly && { suspensionReason: { not: null } }),
      };
      return pageNewestFirst(request, ADMIN_PAGE, {
        query: { ...selection, where },
        find: (query) => db.user.findMany(query),
        count: () => db.user.count({ where }),
      });
    },

    async suspend(caller, { id, reason }) {
      const admin = await requireAdmin(caller);
      refuseInvalid(fieldErrorsOf({ reason: checkReason(reason) }));

      await db.$transaction(async (tx) => {
        if ((await find(tx, id)).role === "ADMIN") {
          throw new UserError("FORBIDDEN", "An admin cannot be suspended. Revoke the role first.");
        }
        const { count } = await tx.user.updateMany({
          where: { id, suspensionReason: null },
          data: { suspensionReason: tidy(reason) },
        });
        if (count === 0) throw new UserError("CONFLICT", "This account is already suspended.");
        await recordAdminAction(tx, admin, "MEMBER_SUSPENDED", { memberId: id });
        await notifications.suspended(tx, id, tidy(reason));
      });
      return { id };
    },

    async reinstate(caller, id) {
      const admin = await requireAdmin(caller);
      await db.$transaction(async (tx) => {
        if ((await find(tx, id)).suspensionReason === null) return;
        await tx.user.update({ where: { id }, data: { suspensionReason: null } });
        await recordAdminAction(tx, admin, "MEMBER_REINSTATED", { memberId: id });
        await notifications.reinstated(tx, id);
      });
      return { id };
    },
  };
}

async function find(tx: Tx, id: string): Promise<User> {
  const user = isId(id) ? await tx.user.findUnique({ where: { id } }) : null;
  if (!user) throw new UserError("NOT_FOUND", "There is no such member.");
  return user;
}
