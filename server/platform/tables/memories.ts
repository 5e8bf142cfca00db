/** Keeps a person's choices for the next file with the same headers. A null owner is the site. */
import type { Tx } from "#server/platform/database/connection.ts";
import { headersKey, type Memory } from "./choices.ts";

const MOST_KEPT = 20;
/** A larger one is not worth a row. */
const MOST_CHARACTERS = 50_000;

async function rowsOf(db: Tx, userId: string | null): Promise<{ id: string; memory: Memory }[]> {
  const rows = await db.importChoice.findMany({ where: { userId }, orderBy: { id: "desc" } });
  return rows.map(({ id, memory }) => ({ id, memory: JSON.parse(memory) as Memory }));
}

/** The latest first. */
export async function loadMemories(db: Tx, userId: string | null): Promise<Memory[]> {
  return (await rowsOf(db, userId)).map(({ memory }) => memory);
}

/** Replaces what was kept for these headers. Where nothing was chosen, nothing is kept. */
export async function remember(
  tx: Tx,
  { userId, importId }: { userId: string | null; importId: string | null },
  memory: Memory,
): Promise<void> {
  const key = headersKey(memory.headers);
  const json = JSON.stringify(memory);
  const rows = await rowsOf(tx, userId);
  // It stays with the import that it was new with, so that undoing a later one leaves it.
  if (rows.some((row) => JSON.stringify(row.memory) === json)) return;
  const old = rows.filter(
    (row, index) => index >= MOST_KEPT - 1 || headersKey(row.memory.headers) === key,
  );
  await tx.importChoice.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } });

  const hasChoices = Object.values(memory.choices).flat().some(Boolean);
  if (hasChoices && json.length <= MOST_CHARACTERS) {
    await tx.importChoice.create({ data: { userId, importId, memory: json } });
  }
}

/** For an import that is undone, since its choices may be why. */
export async function forgetChoicesOf(tx: Tx, importId: string): Promise<void> {
  await tx.importChoice.deleteMany({ where: { importId } });
}
