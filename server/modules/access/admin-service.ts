import { checkEmail, normalizeEmail } from "#server/domain/accounts/account.ts";
import { type Caller, requireAdmin } from "./caller.ts";
import type { AdminAction } from "#server/platform/database/generated/client/client.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { type Page, pageNewestFirst, type PageRequest } from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { recordAdminAction } from "./admin-log.ts";

export const ADMIN_PAGE = { usual: 20, most: 100 };

export interface Backlog {
  readonly suggestions: number;
  readonly corrections: number;
  readonly comments: number;
}

export interface AdminService {
  backlog: (caller: Caller) => Promise<Backlog>;
  /** For the operator's commands alone. False if the member already had that role. */
  setAdmin: (email: string, isAdmin: boolean) => Promise<boolean>;
  log: (caller: Caller, page: PageRequest) => Promise<Page<AdminAction>>;
}

export function createAdminService({ db }: Platform): AdminService {
  return {
    setAdmin: (email, isAdmin) =>
      db.$transaction(async (tx) => {
        const where = { email: normalizeEmail(email) };
        const user = checkEmail(email) ? null : await tx.user.findUnique({ where });
        if (!user) {
          throw new OperatorError(
            `No account has the address ${email}. Sign up on the site first.`,
          );
        }
        const role = isAdmin ? "ADMIN" : "MEMBER";
        if (user.role === role) return false;
        if (user.suspensionReason !== null) {
          throw new OperatorError(`${email} is suspended. Reinstate the account first.`);
        }

        await tx.user.update({ where, data: { role } });
        const kind = isAdmin ? "ADMIN_GRANTED" : "ADMIN_REVOKED";
        await recordAdminAction(tx, "command", kind, { memberId: user.id });
        return true;
      }),

    async backlog(caller) {
      await requireAdmin(caller);
      const where = { status: "PENDING" } as const;
      const [suggestions, corrections, comments] = await Promise.all([
        db.shopSuggestion.count({ where }),
        db.shopReport.count({ where }),
        db.comment.count({ where: { reports: { some: where } } }),
      ]);
      return { suggestions, corrections, comments };
    },

    async log(caller, page) {
      await requireAdmin(caller);
      return pageNewestFirst(page, ADMIN_PAGE, {
        find: (query) => db.adminAction.findMany(query),
        count: () => db.adminAction.count(),
      });
    },
  };
}
