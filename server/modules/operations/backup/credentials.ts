/** A backup holds the credentials of its day, so a restore brings back any that have ended since. */
import { z } from "zod";
import type { SqlTransaction } from "#server/platform/database/connection.ts";

/** Each kind's table, and the column that tells one from another. */
const KINDS = {
  accessTokens: { table: "access_tokens", key: "hash" },
  sessions: { table: "sessions", key: "id" },
  links: { table: "tokens", key: "hash" },
} as const;

export type CredentialCounts = Record<keyof typeof KINDS, number>;

const keyRows = z.array(
  z.object({ kind: z.enum(["accessTokens", "sessions", "links"]), key: z.string() }),
);

const WORKING = Object.entries(KINDS)
  .map(
    ([kind, { table, key }]) =>
      `SELECT '${kind}' AS kind, ${key} AS key FROM ${table} WHERE coalesce(expires_at > now(), true)`,
  )
  .join(" UNION ALL ");

/** Gives a function that counts the credentials which work then, and do not now. */
export async function watchCredentials(
  sql: SqlTransaction,
): Promise<() => Promise<CredentialCounts>> {
  const working = async (): Promise<z.infer<typeof keyRows>> =>
    keyRows.parse((await sql.query(WORKING)).rows);
  const before = new Set((await working()).map(({ key }) => key));
  return async () => {
    const counts = { accessTokens: 0, sessions: 0, links: 0 };
    for (const { kind, key } of await working()) if (!before.has(key)) counts[kind] += 1;
    return counts;
  };
}

export async function endCredentials(sql: SqlTransaction): Promise<void> {
  for (const { table } of Object.values(KINDS)) await sql.script(`DELETE FROM ${table}`);
}
