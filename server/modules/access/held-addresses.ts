/** A suspension stays with an address that its account has given up, so signing up anew does not end it. */
import { prose as en } from "#server/content/moderation-mail/en.ts";
import { prose as fr } from "#server/content/moderation-mail/fr.ts";
import { prose as ja } from "#server/content/moderation-mail/ja.ts";
import { prose as zh } from "#server/content/moderation-mail/zh.ts";
import { HELD_ADDRESS_DAYS } from "#server/domain/accounts/account.ts";
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import type { Locale } from "#server/domain/locales.ts";
import type { Db, Tx } from "#server/platform/database/connection.ts";
import { sha256 } from "#server/platform/sha256.ts";
import type { Member } from "./caller.ts";

const PROSE = { en, fr, zh, ja };

/** Call it before the member's address is changed or deleted. */
export async function holdAddressIfSuspended(tx: Tx, { id }: Member): Promise<void> {
  const user = await tx.user.findUnique({ where: { id, suspensionReason: { not: null } } });
  if (!user) return;
  const hash = hashOf(user.email);
  const expiresAt = new Date(Date.now() + HELD_ADDRESS_DAYS * DAY_MILLISECONDS);
  await tx.heldAddress.upsert({
    where: { hash },
    create: { hash, expiresAt },
    update: { expiresAt },
  });
}

/** The reason with which an account that takes this address is suspended, or else null. */
export async function suspensionOf(tx: Tx, email: string, locale: Locale): Promise<string | null> {
  const where = { hash: hashOf(email), expiresAt: { gt: new Date() } };
  return (await tx.heldAddress.count({ where })) > 0 ? PROSE[locale].heldAddress : null;
}

export async function deleteExpiredHolds(db: Db): Promise<void> {
  await db.heldAddress.deleteMany({ where: { expiresAt: { lte: new Date() } } });
}

/** A `+tag` leads to the same inbox. */
function hashOf(email: string): string {
  return sha256(email.replace(/\+[^@]*/, ""), "base64url");
}
