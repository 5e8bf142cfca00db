import type { Tx } from "#server/platform/database/connection.ts";
import { UserError } from "#server/platform/user-error.ts";
import type { Member } from "./caller.ts";

/** Makes a member's transactions take turns, in every process, so that a check stays true. */
export async function lockMember(tx: Tx, { id }: Member): Promise<void> {
  const rows = await tx.$queryRaw<
    unknown[]
  >`SELECT 1 FROM users WHERE id = ${id} FOR NO KEY UPDATE`;
  if (rows.length === 0) throw new UserError("UNAUTHENTICATED", "Sign in to do this.");
}
