import { type BrandId, isBrandId } from "#server/domain/cafes/brands.ts";
import type { CityId } from "#server/domain/cafes/cities.ts";
import type { KnownFeatures, ShopSource } from "#server/domain/cafes/shops.ts";
import { utcDay } from "#server/domain/days.ts";
import type { LocalText } from "#server/domain/locales.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Shop as ShopRow } from "#server/platform/database/generated/client/client.ts";
import type { Claims, ShopValues } from "./values.ts";

export interface StoredShop {
  readonly id: string;
  readonly values: ShopValues;
  readonly source: ShopSource;
  /** YYYY-MM-DD. */
  readonly sourceDate: string;
  readonly verified: boolean;
  /** The values that an admin has set, which no source may change: `state`, `name.fr`. */
  readonly edited?: readonly string[];
}

/** The namespace of links that hold a name and a position which a shop had before an edit or a merge. */
export const FORMER = "former";

export interface StoredLink {
  readonly sourceId: string;
  readonly shopId: string;
  readonly lastSeen: Partial<Claims>;
}

export interface StoredCity {
  readonly shops: readonly StoredShop[];
  readonly links: readonly StoredLink[];
}

/** Rows for one statement. Between batches the server gets to answer requests. */
const BATCH = 1000;

/** Keeps the city's other imports and edits waiting until commit. */
export async function takeCityLock(tx: Tx, cityId: CityId): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`shop-import:${cityId}`}))`;
}

export function toStoredShop(row: ShopRow): StoredShop {
  return {
    id: row.id,
    source: row.source,
    sourceDate: utcDay(row.sourceDate),
    verified: row.verified,
    edited: row.edited,
    values: {
      ...jsonColumnsOf(row),
      coordinates: { longitude: row.longitude, latitude: row.latitude },
      brandId: brandOf(row),
      type: row.type,
      state: row.state,
      priceRange: row.priceRange,
      openingHours: row.openingHours,
      website: row.website,
    },
  };
}

/** Reads a city's shops, closed ones included, under its lock. */
export async function lockCity(tx: Tx, cityId: CityId): Promise<StoredCity> {
  await takeCityLock(tx, cityId);
  const rows = await tx.shop.findMany({ where: { cityId, mergedIntoId: null } });
  const links = await tx.shopLink.findMany({ where: { cityId } });

  return {
    shops: rows.map(toStoredShop),
    links: links.map(({ sourceId, shopId, lastSeen }) => ({
      sourceId,
      shopId,
      lastSeen: lastSeen as Partial<Claims>,
    })),
  };
}

/** Adds or replaces shops and links. Prisma has no bulk upsert, so this is SQL. */
export async function writeCity(tx: Tx, cityId: CityId, changes: StoredCity): Promise<void> {
  const rows = changes.shops.map(({ values, ...shop }) => ({
    ...shop,
    ...values,
    ...values.coordinates,
  }));

  for (const batch of jsonBatches(rows)) {
    await tx.$executeRaw`
      INSERT INTO shops (
        city_id, id, brand_id, type, state, name, address, district, description, longitude,
        latitude, price_range, features, opening_hours, website, source, source_date, verified)
      SELECT ${cityId}::text, * FROM jsonb_to_recordset(${batch}::text::jsonb) AS given (
        id text, "brandId" text, type shop_type, state shop_state, name jsonb, address jsonb,
        district jsonb, description jsonb, longitude float8, latitude float8,
        "priceRange" price_range, features jsonb, "openingHours" text, website text,
        source shop_source, "sourceDate" date, verified boolean)
      ON CONFLICT (id) DO UPDATE SET
        brand_id = excluded.brand_id, type = excluded.type, state = excluded.state,
        name = excluded.name, address = excluded.address, district = excluded.district,
        description = excluded.description, longitude = excluded.longitude,
        latitude = excluded.latitude, price_range = excluded.price_range,
        features = excluded.features, opening_hours = excluded.opening_hours,
        website = excluded.website, source = excluded.source, source_date = excluded.source_date,
        verified = excluded.verified, updated_at = now()`;
  }

  for (const batch of jsonBatches(changes.links)) {
    await tx.$executeRaw`
      INSERT INTO shop_links (city_id, source_id, shop_id, last_seen)
      SELECT ${cityId}::text, * FROM jsonb_to_recordset(${batch}::text::jsonb) AS given (
        "sourceId" text, "shopId" text, "lastSeen" jsonb)
      ON CONFLICT (city_id, source_id) DO UPDATE SET last_seen = excluded.last_seen`;
  }
}

function* jsonBatches(rows: readonly object[]): Generator<string> {
  for (let start = 0; start < rows.length; start += BATCH) {
    yield JSON.stringify(rows.slice(start, start + BATCH));
  }
}

/** A row's JSON columns, in the shapes that the table's constraints guarantee. */
export function jsonColumnsOf(
  row: ShopRow,
): Pick<ShopValues, "name" | "address" | "district" | "description"> & { features: KnownFeatures } {
  return {
    name: row.name as LocalText,
    address: row.address as LocalText,
    district: row.district as LocalText,
    description: row.description as LocalText,
    features: row.features as KnownFeatures,
  };
}

export function brandOf(row: ShopRow): BrandId {
  return isBrandId(row.brandId) ? row.brandId : "other-chain";
}
