/** Many rows in one statement. Prisma would spend a tenth of a second on each thousand. */
import type { Tx } from "./connection.ts";
import { Prisma } from "./generated/client/client.ts";

/** A column's name is its field's name in snake case. */
export function columnOf(field: string): string {
  return field.replace(/[A-Z]/gu, (capital) => `_${capital.toLowerCase()}`);
}

/** The rows must all have the same fields. */
export async function insertRows(tx: Tx, table: string, rows: readonly object[]): Promise<void> {
  const fields = Object.keys(rows[0] ?? {});
  if (fields.length === 0) return;
  const columns = fields.map((field) => [field, columnOf(field)] as const);
  const records = (rows as Record<string, unknown>[]).map((row) =>
    Object.fromEntries(columns.map(([field, column]) => [column, row[field]])),
  );
  const name = Prisma.raw(`"${table}"`);
  const list = Prisma.raw(columns.map(([, column]) => `"${column}"`).join());
  await tx.$executeRaw`
    INSERT INTO ${name} (${list})
    SELECT ${list} FROM jsonb_populate_recordset(NULL::${name}, ${JSON.stringify(records)}::text::jsonb)`;
}
