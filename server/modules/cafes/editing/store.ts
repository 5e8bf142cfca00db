import type { ShopValues } from "#server/domain/cafes/fields.ts";
import { utcDay } from "#server/domain/days.ts";
import { pickText } from "#server/domain/locales.ts";
import type { AdminActionSubject } from "#server/modules/access/admin-log.ts";
import { takeCityLock } from "#server/modules/cafes/cities/store.ts";
import { changesBetween } from "#server/modules/cafes/records/edits.ts";
import { sourcesByPath, withSources } from "#server/modules/cafes/records/sources.ts";
import {
  FORMER,
  type StoredShop,
  toStoredShop,
  writeCity,
} from "#server/modules/cafes/records/store.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { shortId } from "#server/platform/ids.ts";
import { UserError } from "#server/platform/user-error.ts";
import { type Expecting, refuseIfStale } from "#server/platform/writes/revision.ts";

/** A shop's own values, which no import or other admin can change until commit. */
export async function lockShop(
  tx: Tx,
  { id, city }: Shop,
  write: Expecting = {},
): Promise<StoredShop> {
  await takeCityLock(tx, city.id);
  const row = await tx.shop.findUnique({ where: { id, mergedIntoId: null } });
  if (!row) throw new UserError("CONFLICT", "The shop has just been merged into another.");
  refuseIfStale(row, write);
  return toStoredShop(row);
}

interface Revision extends Expecting {
  /** Paths that count as edited even if they stay as they were stored, since members may have said otherwise. */
  readonly insists?: readonly string[];
}

/** Applies an admin's edit: the shop becomes verified, and no import or answer changes the edited values. */
export async function reviseShop(
  tx: Tx,
  shop: Shop,
  revise: (values: ShopValues) => ShopValues,
  write: Revision = {},
): Promise<AdminActionSubject> {
  const before = await lockShop(tx, shop, write);
  const values = revise(before.values);
  const changes = changesBetween(before.values, values);
  const paths = changes.map(({ field }) => field);
  const set = [...paths, ...(write.insists ?? [])];
  const edited = [...new Set([...before.edited, ...set])];
  const sources = sourcesByPath(before);
  for (const path of set) sources.set(path, { source: "ADMIN", date: utcDay(new Date()) });
  const writtenHours = paths.includes("openingHours") ? null : before.writtenHours;

  const after = withSources({ ...before, values, writtenHours, edited, verified: true }, sources);
  await writeCity(tx, shop.city.id, { shops: [after], links: [] });
  if (paths.some((path) => path === "coordinates" || path.startsWith("name."))) {
    await rememberFormer(tx, shop.city.id, before);
  }
  return { shopId: shop.id, name: pickText(values.name, "en"), changes };
}

/** Lets imports recognize a shop by the name and position that it is about to lose. */
export async function rememberFormer(tx: Tx, cityId: string, shop: StoredShop): Promise<void> {
  const { name, coordinates } = shop.values;
  const link = {
    sourceId: `${FORMER}:${shortId()}`,
    shopId: shop.id,
    lastSeen: { name, coordinates },
    sourceDate: null,
  };
  await writeCity(tx, cityId, { shops: [], links: [link] });
}
