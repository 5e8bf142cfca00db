import { checkEmail, normalizeEmail } from "#server/domain/email.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Platform } from "#server/platform/platform.ts";
import { recordAdminAction } from "./admin-log.ts";
import type { Member, Permissions } from "./caller.ts";
import { lockAccount } from "./member-lock.ts";

export interface RoleService {
  /** For the operator's commands alone. False if the member already had that role. */
  setAdmin: (email: string, isAdmin: boolean) => Promise<boolean>;
  countAdmins: () => Promise<number>;
  permissionsOf: (member: Member) => Promise<Permissions | null>;
}

export function createRoleService({ db }: Platform): RoleService {
  return {
    setAdmin: (email, isAdmin) =>
      db.$transaction(async (tx) => {
        const where = { email: normalizeEmail(email) };
        const user = checkEmail(email) ? null : await tx.user.findUnique({ where });
        const permissions = user && (await lockAccount(tx, user.id));
        if (!permissions) {
          throw new OperatorError(
            `No account has the address ${email}. Sign up on the site first.`,
          );
        }
        const role = isAdmin ? "ADMIN" : "MEMBER";
        if (permissions.isAdmin === isAdmin) return false;
        if (permissions.suspensionReason !== null) {
          throw new OperatorError(`${email} is suspended. Reinstate the account first.`);
        }

        await tx.user.update({ where, data: { role } });
        const kind = isAdmin ? "ADMIN_GRANTED" : "ADMIN_REVOKED";
        await recordAdminAction(tx, "command", kind, { memberId: user.id });
        return true;
      }),

    countAdmins: () => db.user.count({ where: { role: "ADMIN", leaving: false } }),

    async permissionsOf({ id }) {
      const select = { role: true, suspensionReason: true };
      const user = await db.user.findUnique({ where: { id }, select });
      return user && { isAdmin: user.role === "ADMIN", suspensionReason: user.suspensionReason };
    },
  };
}
