import type { Member } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { UserError } from "#server/platform/user-error.ts";
import { verifyPassword } from "./passwords.ts";

export interface Credentials {
  readonly userId: string;
  readonly hash: string;
}

/** Whether a password that was checked is still the account's. It waits for a change of password to commit. */
export async function isStillPassword(tx: Tx, { userId, hash }: Credentials): Promise<boolean> {
  const rows = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM passwords WHERE user_id = ${userId} AND hash = ${hash} FOR SHARE`;
  return rows.length > 0;
}

/** Call it first in the transaction. It locks the member, and refuses if the password has changed. */
type LockAndRecheck = (tx: Tx) => Promise<void>;

type PasswordCheck = (member: Member, password: string) => Promise<LockAndRecheck>;

/** Asks a signed-in member for their password again. All such checks share one count of guesses. */
export function createPasswordCheck({ db, rateLimits }: Platform): PasswordCheck {
  return async (member, password) => {
    await rateLimits.spend("password-check", member);
    const credentials = await db.password.findUnique({ where: { userId: member.id } });
    if (!credentials || !(await verifyPassword(credentials.hash, password))) throw wrongPassword();
    await rateLimits.refund("password-check", member);

    return async (tx) => {
      await lockMember(tx, member);
      if (!(await isStillPassword(tx, credentials))) throw wrongPassword();
    };
  };
}

function wrongPassword(): UserError {
  return new UserError("INVALID_CREDENTIALS", "This is not the account's password.");
}
