/**
 * Carries out what follows an import's being done: its amendments, and its undoing. Both change rows
 * that are in the diary, so they go by short transactions, and any server can take them up again.
 */
import { RECORD_KINDS } from "#server/domain/diary/records.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { Db, Tx } from "#server/platform/database/connection.ts";
import type { DiaryImport } from "#server/platform/database/generated/client/client.ts";
import { makeSome, takeBackSome } from "#server/modules/diary/transfer/import/amend/write.ts";
import { hasTurn } from "./stages.ts";
import { countKept, remover } from "./undo.ts";

export interface Settling {
  /** Without one, every member's. */
  readonly member?: Member;
  /** The import that is asking, which no undo has to wait for. */
  readonly importId?: string;
  readonly lostBefore: Date;
  readonly signal: AbortSignal;
}

/** Does a batch, and gives whether there may be more. */
type Step = (tx: Tx) => Promise<boolean>;

/** Gives false if an undo has to wait for an import. Call `PhotoService.purge` afterwards. */
export async function settle(db: Db, settling: Settling): Promise<boolean> {
  const pending = await db.diaryImport.findMany({
    where: {
      user: { id: settling.member?.id, leaving: false },
      sequel: { in: ["AMENDING", "UNDOING"] },
    },
    orderBy: [{ sequel: "asc" }, { createdAt: "desc" }],
  });
  let isSettled = true;
  for (const row of pending) isSettled = (await carryOut(db, row, settling)) && isSettled;
  return isSettled;
}

function stepsOf(row: DiaryImport): Step[] {
  const { id } = row;
  if (row.sequel === "AMENDING") {
    return [(tx) => makeSome(tx, id), (tx) => end(tx, id, { sequel: null })];
  }
  return [
    (tx) => takeBackSome(tx, id),
    ...RECORD_KINDS.toReversed().map((kind) => remover(row, kind)),
    async (tx) => end(tx, id, { sequel: "UNDONE", kept: await countKept(tx, id), outcome: null }),
  ];
}

async function end(tx: Tx, id: string, data: object): Promise<false> {
  await tx.diaryImport.update({ where: { id }, data });
  return false;
}

async function carryOut(db: Db, row: DiaryImport, settling: Settling): Promise<boolean> {
  for (const step of stepsOf(row)) {
    let state: "more" | "next" | "over" | "waiting";
    do {
      settling.signal.throwIfAborted();
      state = await db.$transaction(async (tx) => {
        await lockMember(tx, { id: row.userId });
        // Another server may be at it too.
        const where = { id: row.id, sequel: row.sequel };
        if ((await tx.diaryImport.count({ where })) === 0) return "over";
        if (row.sequel === "UNDOING" && (await isImporting(tx, row, settling))) return "waiting";
        return (await step(tx)) ? "more" : "next";
      });
    } while (state === "more");
    if (state !== "next") return state === "over";
  }
  return true;
}

/** An import counts on the rows that it has found. */
async function isImporting(
  tx: Tx,
  { userId }: DiaryImport,
  { importId, lostBefore }: Settling,
): Promise<boolean> {
  const count = await tx.diaryImport.count({
    where: { userId, id: { not: importId }, OR: [hasTurn(lostBefore), { sequel: "AMENDING" }] },
  });
  return count > 0;
}
