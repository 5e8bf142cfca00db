/** An entry remembers a link that a deletion has cleared, so that an import can bring it back. */
import type { Tx } from "#server/platform/database/connection.ts";

/** For each such link, the column that holds the deleted record's key. */
export const LOST_KEYS = {
  bagId: "lostBagKey",
  grinderId: "lostGrinderKey",
  brewerId: "lostBrewerKey",
} as const;

export type Link = keyof typeof LOST_KEYS;
export type LostKey = (typeof LOST_KEYS)[Link];

export const LINKS = Object.keys(LOST_KEYS) as Link[];

/** Call it before the record is deleted. */
export async function loseLinks(
  tx: Tx,
  link: Link,
  { id, importKey }: { id: string; importKey: string | null },
): Promise<void> {
  await tx.diaryEntry.updateMany({
    where: { [link]: id },
    data: { [link]: null, [LOST_KEYS[link]]: importKey ?? id },
  });
}

/** For an edit. Once a member has chosen a link, the one that was lost is not wanted back. */
export function forgottenLinks(
  before: Record<Link, string | null>,
  after: Record<Link, string | null>,
): Partial<Record<LostKey, null>> {
  const chosen = LINKS.filter((link) => before[link] !== after[link]);
  return Object.fromEntries(chosen.map((link) => [LOST_KEYS[link], null]));
}
