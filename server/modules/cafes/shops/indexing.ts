/** Keeps `shop_index`, which searches read, in step with the shops. */
import { isTrading } from "#server/domain/cafes/search/filter.ts";
import { takeCityLock } from "#server/modules/cafes/cities/store.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { ShopIndex } from "#server/platform/database/generated/client/client.ts";
import { insertRows } from "#server/platform/database/rows.ts";
import type { Shop } from "./shop.ts";
import { loadShops } from "./store.ts";

/** Shops for one statement. Between batches the server gets to answer requests. */
const BATCH = 1000;

/** To a tenth of a millimeter, since PostgreSQL refuses to square a number that is nearly zero. */
export function roundDegrees(degrees: number): number {
  return Number(degrees.toFixed(9));
}

/** Writes these shops' rows anew. For more than one shop of a city, hold the city's lock. */
export async function indexShops(tx: Tx, shopIds: readonly string[]): Promise<void> {
  for (let start = 0; start < shopIds.length; start += BATCH) {
    const { isInCity } = await import("#server/domain/cafes/cities/borders.ts");
    const ids = shopIds.slice(start, start + BATCH);
    // Of two members who answer at once, the second must see what the first has said.
    await tx.$executeRaw`SELECT FROM shops WHERE id = ANY(${ids}::text[]) FOR NO KEY UPDATE`;
    const shops = await loadShops(tx, { id: { in: ids }, mergedIntoId: null });
    await tx.$executeRaw`DELETE FROM shop_index WHERE shop_id = ANY(${ids}::text[])`;
    const rows = shops.map((shop) => toRow(shop, isInCity(shop.city, shop.coordinates)));
    await insertRows(tx, "shop_index", rows);
  }
}

export async function indexCity(tx: Tx, cityId: string): Promise<void> {
  await takeCityLock(tx, cityId);
  const shops = await tx.shop.findMany({ where: { cityId }, select: { id: true } });
  await indexShops(
    tx,
    shops.map(({ id }) => id),
  );
  await tx.city.update({ where: { id: cityId }, data: { isIndexed: true } });
}

function toRow(shop: Shop, isInCity: boolean): ShopIndex {
  return {
    shopId: shop.id,
    cityId: shop.city.id,
    isListed: isInCity && shop.state !== "CLOSED",
    isTrading: isTrading(shop.state),
    verified: shop.verified,
    servesCoffee: shop.servesCoffee,
    hasHours: shop.own.openingHours !== null,
    hasFeatures: Object.keys(shop.own.features).length > 0,
    ratingCount: shop.ratingCount,
    rating: shop.rating,
    score: shop.score,
    longitude: roundDegrees(shop.coordinates.longitude),
    latitude: roundDegrees(shop.coordinates.latitude),
    brandId: shop.brandId,
    type: shop.type,
    priceRange: shop.priceRange,
    features: [...shop.features],
    sortName: shop.sortName,
    searchText: shop.searchText,
    openingHours: shop.openingHours,
  };
}
