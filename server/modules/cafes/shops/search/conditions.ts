/** A search's criteria as SQL over `shop_index`. `filterShops` says the same in the browser. */
import type { ShopFilter } from "#server/domain/cafes/search/filter.ts";
import { type Coordinates, EARTH_RADIUS_METERS } from "#server/domain/cafes/geo.ts";
import { shopTermsOf } from "#server/domain/cafes/search/search.ts";
import { roundDegrees } from "#server/modules/cafes/shops/indexing.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import { hasTerm } from "#server/platform/database/text-search.ts";
import { isId } from "#server/platform/ids.ts";

const { sql } = Prisma;

/** As text, which reaches the database with every digit. */
export function float(number: number): Prisma.Sql {
  return sql`${String(number)}::text::float8`;
}

/** The haversine formula, as in `metersBetween`. */
export function metersFrom(point: Coordinates): Prisma.Sql {
  const [x, y] = [float(roundDegrees(point.longitude)), float(roundDegrees(point.latitude))];
  return sql`(${float(2 * EARTH_RADIUS_METERS)} * asin(sqrt(least(1,
    sin(radians(latitude - ${y}) / 2) ^ 2
    + cos(radians(${y})) * cos(radians(latitude)) * sin(radians(longitude - ${x}) / 2) ^ 2))))`;
}

export function conditionsOf(filter: ShopFilter): Prisma.Sql[] {
  const { brands, types, priceRanges, features, minRating, servesCoffee, within } = filter;
  return [
    brands?.length && sql`brand_id = ANY(${brands.filter(isId)}::text[])`,
    types?.length && sql`type = ANY(${types}::text[])`,
    priceRanges?.length && sql`price_range = ANY(${priceRanges}::text[])`,
    features?.length && sql`features @> ${features}::text[]`,
    minRating && sql`coalesce(rating, 0) >= ${float(minRating)}`,
    servesCoffee != null && sql`serves_coffee = ${servesCoffee}`,
    within && sql`longitude BETWEEN ${float(within[0])} AND ${float(within[2])}`,
    within && sql`latitude BETWEEN ${float(within[1])} AND ${float(within[3])}`,
    ...shopTermsOf(filter.search ?? "").map(hasTerm),
  ].filter((condition) => condition instanceof Prisma.Sql);
}
