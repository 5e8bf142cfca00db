/**
 * A write's transaction begins with one of these, so that what was checked of its caller stays true
 * until it commits. Locks are taken in this order: accounts as a whole, a member, a city, a shop.
 */
import type { Tx } from "#server/platform/database/connection.ts";
import {
  type Admin,
  type Member,
  notAnAdmin,
  type Permissions,
  refuseIfSuspended,
  signedOut,
} from "./caller.ts";

/** Makes a member's transactions take turns, in every process. Undefined if the account has gone. */
export async function lockAccount(tx: Tx, id: string): Promise<Permissions | undefined> {
  const [permissions] = await tx.$queryRaw<Permissions[]>`
    SELECT role = 'ADMIN' AS "isAdmin", suspension_reason AS "suspensionReason"
    FROM users WHERE id = ${id} AND NOT leaving FOR NO KEY UPDATE`;
  return permissions;
}

export async function lockMember(tx: Tx, { id }: Member): Promise<Permissions> {
  const permissions = await lockAccount(tx, id);
  if (!permissions) throw signedOut();
  return permissions;
}

/** For writes that others will read. */
export async function lockContributor(tx: Tx, member: Member): Promise<void> {
  refuseIfSuspended(await lockMember(tx, member));
}

/** An admin's write touches other members' rows, so no account is deleted while it lasts. */
export async function lockAdmin(tx: Tx, { id }: Admin): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('accounts'))`;
  const user = await tx.user.findUnique({ where: { id, leaving: false }, select: { role: true } });
  if (!user) throw signedOut();
  if (user.role !== "ADMIN") throw notAnAdmin();
}

/** For deleting an account. It waits for admins' writes, and for other deletions. */
export async function lockAccounts(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('accounts'))`;
}
