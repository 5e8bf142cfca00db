/** Each function here runs in a transaction that has locked the member. */
import { type BagDraft, checkBag } from "#server/domain/diary/bags.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { patched } from "#server/modules/diary/fields/columns.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Bag } from "#server/platform/database/generated/client/client.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";
import { isRepeat } from "#server/platform/writes/idempotency.ts";
import { bagColumns, bagDraft } from "./rows.ts";

/** A key that was used before names the same bag, which then becomes what this draft says. */
export async function createBag(
  tx: Tx,
  { id: userId }: Member,
  draft: BagDraft,
  idempotencyKey: string | null,
): Promise<Bag> {
  const columns = bagColumns(draft);
  const idempotencyDigest = idempotencyKey && sha256(JSON.stringify(columns), "base64url");
  const earlier = idempotencyKey && (await tx.bag.findFirst({ where: { userId, idempotencyKey } }));
  if (!earlier) {
    return tx.bag.create({ data: { ...columns, userId, idempotencyKey, idempotencyDigest } });
  }

  // A late repeat must not undo what has been edited since.
  if (earlier.idempotencyDigest === idempotencyDigest) return earlier;
  return tx.bag.update({
    where: { id: earlier.id, userId },
    data: { ...columns, idempotencyDigest, revision: { increment: 1 } },
  });
}

export async function updateBag(tx: Tx, bag: Bag, changes: BagDraft): Promise<void> {
  const after = patched<BagDraft>(bagDraft(bag), changes);
  refuseInvalid(checkBag(after));

  const columns = bagColumns(after);
  if (isRepeat(bag, columns)) return;
  await tx.bag.update({
    where: { id: bag.id, userId: bag.userId },
    data: { ...columns, revision: { increment: 1 } },
  });
}
