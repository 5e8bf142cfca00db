/** Many rows in one statement. Prisma would spend a tenth of a second on each thousand. */
import type { Tx } from "./connection.ts";
import { Prisma } from "./generated/client/client.ts";

/** A column's name is its field's name in snake case. */
export function columnOf(field: string): string {
  return field.replace(/[A-Z]/gu, (capital) => `_${capital.toLowerCase()}`);
}

/** The rows must all have the same fields. */
export async function insertRows(tx: Tx, table: string, rows: readonly object[]): Promise<void> {
  if (rows.length === 0) return;
  const { name, columns, given } = sqlOf(table, rows);
  const list = Prisma.raw(columns.join());
  await tx.$executeRaw`INSERT INTO ${name} (${list}) SELECT ${list} FROM ${given}`;
}

/** Likewise, for the rows that have these ids. */
export async function updateRows(
  tx: Tx,
  table: string,
  rows: readonly { id: string }[],
): Promise<void> {
  if (rows.length === 0) return;
  const { name, columns, given } = sqlOf(table, rows);
  const settings = Prisma.raw(columns.map((column) => `${column} = given.${column}`).join());
  await tx.$executeRaw`
    UPDATE ${name} SET ${settings} FROM ${given} AS given
    WHERE ${name}.id = given.id AND ${name}.id = ANY (${rows.map(({ id }) => id)}::text[])`;
}

function sqlOf(
  table: string,
  rows: readonly object[],
): { name: Prisma.Sql; columns: string[]; given: Prisma.Sql } {
  const columns = Object.keys(rows[0] ?? {}).map((field) => [field, columnOf(field)] as const);
  const records = (rows as Record<string, unknown>[]).map((row) =>
    Object.fromEntries(columns.map(([field, column]) => [column, row[field]])),
  );
  const name = Prisma.raw(`"${table}"`);
  return {
    name,
    columns: columns.map(([, column]) => `"${column}"`),
    given: Prisma.sql`jsonb_populate_recordset(NULL::${name}, ${JSON.stringify(records)}::text::jsonb)`,
  };
}
