/** Makes an import's amendments, or takes them back. Each function needs the member locked. */
import { type EntryDraft, searchTextOf } from "#server/domain/diary/entry.ts";
import { TABLES } from "#server/modules/diary/fields/own-rows.ts";
import { LINKS } from "#server/modules/diary/records/lost-links.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { DiaryAmendment } from "#server/platform/database/generated/client/client.ts";
import { updateRows } from "#server/platform/database/rows.ts";
import { asColumns, type Change, type Columns, isVisible, merged, unmerged } from "./merge.ts";

const BATCH = 125;

/** Gives whether there were any left to make. */
export async function makeSome(tx: Tx, importId: string): Promise<boolean> {
  const amendments = await someOf(tx, importId, false);
  await write(tx, amendments, merged);
  await tx.diaryAmendment.updateMany({ where: among(amendments), data: { isMade: true } });
  return amendments.length > 0;
}

/** Gives whether there were any left to take back. */
export async function takeBackSome(tx: Tx, importId: string): Promise<boolean> {
  const amendments = await someOf(tx, importId, true);
  await write(tx, amendments, unmerged);
  await tx.diaryAmendment.deleteMany({ where: among(amendments) });
  return amendments.length > 0;
}

function someOf(tx: Tx, importId: string, isMade: boolean): Promise<DiaryAmendment[]> {
  return tx.diaryAmendment.findMany({
    where: { importId, isMade },
    orderBy: { id: "asc" },
    take: BATCH,
  });
}

function among(rows: readonly { id: string }[]): { id: { in: string[] } } {
  return { id: { in: rows.map(({ id }) => id) } };
}

async function write(
  tx: Tx,
  amendments: readonly DiaryAmendment[],
  merge: (row: Columns, change: Change) => Columns,
): Promise<void> {
  if (amendments.length === 0) return;
  const changes = new Map(amendments.map((one) => [one.entryId ?? one.bagId, one as Change]));
  const where = { id: { in: [...changes.keys()].filter((id) => id !== null) } };
  const withLivingLinks = await linkChecker(tx, [...changes.values()]);

  function amended<Row extends { id: string; revision: number }>(
    rows: readonly Row[],
    edited: (row: Row, columns: Columns) => object = () => ({}),
  ): { id: string }[] {
    return rows.flatMap((row) => {
      const change = changes.get(row.id);
      const columns = change ? withLivingLinks(merge(asColumns(row), change)) : {};
      if (Object.keys(columns).length === 0) return [];
      const edit = isVisible(columns) && { revision: row.revision + 1, ...edited(row, columns) };
      return { ...row, ...columns, ...edit };
    });
  }

  await updateRows(tx, TABLES.BAG, amended(await tx.bag.findMany({ where })));
  const entries = amended(await tx.diaryEntry.findMany({ where }), (entry, columns) => ({
    searchText: searchTextOf({ ...entry, ...(columns as EntryDraft) }),
    importRevisions: entry.importRevisions + 1,
    updatedAt: new Date(Math.max(Date.now(), entry.updatedAt.getTime() + 1)),
  }));
  await updateRows(tx, TABLES.ENTRY, entries);
}

/** Gives a function that clears the links to what has been deleted since these were planned. */
async function linkChecker(
  tx: Tx,
  changes: readonly Change[],
): Promise<(columns: Columns) => Columns> {
  const ids = changes
    .flatMap(({ before, after }) => LINKS.flatMap((link) => [before[link], after[link]]))
    .filter((id) => typeof id === "string");
  const query = { where: { id: { in: [...new Set(ids)] } }, select: { id: true } };
  const rows = [...(await tx.bag.findMany(query)), ...(await tx.gear.findMany(query))];
  const living = new Set<unknown>(rows.map(({ id }) => id));
  return (columns) => {
    const dead = LINKS.filter((link) => link in columns && !living.has(columns[link]));
    return { ...columns, ...Object.fromEntries(dead.map((link) => [link, null])) };
  };
}
