import type { ShopSource } from "#server/domain/cafes/shops.ts";
import { pickText } from "#server/domain/locales.ts";
import type { AdminActionSubject } from "#server/modules/access/admin-log.ts";
import { byPath, changesBetween, withEdits } from "#server/modules/cafes/records/edits.ts";
import {
  compareSources,
  sourcesByPath,
  type ValueSource,
  withSources,
} from "#server/modules/cafes/records/sources.ts";
import {
  namespaceOf,
  type StoredLink,
  toStoredLink,
  writeCity,
} from "#server/modules/cafes/records/store.ts";
import { type Claims, newValues, type Said } from "#server/modules/cafes/records/values.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Expecting } from "#server/platform/writes/revision.ts";
import { lockShop } from "./store.ts";

const SOURCE_OF_NAMESPACE: Partial<Record<string, ShopSource>> = {
  starter: "STARTER",
  file: "IMPORT",
  osm: "OPENSTREETMAP",
};

/**
 * Gives edited values back to sources and members. Each returns to what the newest source said of it,
 * since an import applies only what its source has changed since. If none said anything, it stays.
 */
export async function releaseEdits(
  tx: Tx,
  shop: Shop,
  paths: readonly string[],
  write: Expecting,
): Promise<AdminActionSubject> {
  const before = await lockShop(tx, shop, write);
  const released = before.edited.filter((path) => paths.includes(path));
  const links = await tx.shopLink.findMany({ where: { shopId: shop.id } });

  let { values, writtenHours } = before;
  const sources = sourcesByPath(before);
  for (const { lastSeen, source } of weakestFirst(links.map(toStoredLink), before.sourceDate)) {
    const said = newValues(lastSeen as Claims);
    const stated = byPath(said);
    const returning = released.filter((path) => stated.get(path) != null);
    values = withEdits(values, said, returning);
    for (const path of returning) sources.set(path, source);
    if (returning.includes("openingHours")) writtenHours = lastSeen.writtenHours ?? null;
  }
  const edited = before.edited.filter((path) => !released.includes(path));
  const after = withSources({ ...before, values, writtenHours, edited }, sources);
  await writeCity(tx, shop.city.id, { shops: [after], links: [] });
  return {
    shopId: shop.id,
    name: pickText(values.name, "en"),
    changes: changesBetween(before.values, values),
  };
}

/** What each source last said. A link without a date has its shop's. */
function weakestFirst(
  links: readonly StoredLink[],
  shopDate: string,
): { lastSeen: Said; source: ValueSource }[] {
  return links
    .flatMap(({ sourceId, lastSeen, sourceDate }) => {
      const source = SOURCE_OF_NAMESPACE[namespaceOf(sourceId)];
      return source ? { lastSeen, source: { source, date: sourceDate ?? shopDate } } : [];
    })
    .sort((one, other) => compareSources(one.source, other.source));
}
