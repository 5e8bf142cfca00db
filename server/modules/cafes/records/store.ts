import { isBrandId } from "#server/domain/cafes/brands/brands.ts";
import { SHOP_FIELD_NAMES, type ShopValues } from "#server/domain/cafes/fields.ts";
import { utcDay } from "#server/domain/days.ts";
import { takeCityLock } from "#server/modules/cafes/cities/store.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import {
  Prisma,
  type Shop as ShopRow,
  type ShopLink,
} from "#server/platform/database/generated/client/client.ts";
import { columnOf } from "#server/platform/database/rows.ts";
import type { Sourced, ValueSource } from "./sources.ts";
import { buildValues, type Said } from "./values.ts";

export interface StoredShop extends Sourced {
  readonly id: string;
  /** As their source wrote them, where `values.openingHours` is our reading of that. */
  readonly writtenHours: string | null;
  readonly verified: boolean;
}

/** The namespace of links that hold a name and a position which a shop had before an edit or a merge. */
export const FORMER = "former";

export function namespaceOf(sourceId: string): string {
  return sourceId.slice(0, sourceId.indexOf(":"));
}

export interface StoredLink {
  readonly sourceId: string;
  readonly shopId: string;
  readonly lastSeen: Said;
  /** YYYY-MM-DD: the date of the edition that was last seen. Null if it is not known. */
  readonly sourceDate: string | null;
}

export interface StoredCity {
  readonly shops: readonly StoredShop[];
  readonly links: readonly StoredLink[];
}

/** Rows for one statement. Between batches the server gets to answer requests. */
export const BATCH = 1000;

/** A change to one of these is a new revision. */
const OWN = [
  ...SHOP_FIELD_NAMES.filter((name) => name !== "coordinates"),
  ...(["longitude", "latitude", "edited"] as const),
];
const WRITTEN = [
  ...OWN,
  ...(["id", "writtenHours", "source", "sourceDate", "ownSources", "verified"] as const),
];

function columnsOf(names: readonly string[], prefix = ""): Prisma.Sql {
  return Prisma.raw(names.map((name) => `${prefix}"${columnOf(name)}"`).join(", "));
}

/** The table's constraints guarantee the shapes of its JSON columns. */
export function valuesOfRow(row: ShopRow): ShopValues {
  const { longitude, latitude, brandId } = row;
  return buildValues((name) => {
    if (name === "coordinates") return { longitude, latitude };
    if (name === "brandId") return isBrandId(brandId) ? brandId : "other-chain";
    return row[name];
  });
}

export function ownSourcesOfRow(row: ShopRow): Sourced["ownSources"] {
  return row.ownSources as Record<string, ValueSource> | null;
}

export function toStoredLink({ sourceId, shopId, lastSeen, sourceDate }: ShopLink): StoredLink {
  return {
    sourceId,
    shopId,
    lastSeen: lastSeen as Said,
    sourceDate: sourceDate && utcDay(sourceDate),
  };
}

export function toStoredShop(row: ShopRow): StoredShop {
  return {
    id: row.id,
    source: row.source,
    sourceDate: utcDay(row.sourceDate),
    ownSources: ownSourcesOfRow(row),
    writtenHours: row.writtenHours,
    verified: row.verified,
    edited: row.edited,
    values: valuesOfRow(row),
  };
}

/** Reads a city's shops, closed ones included, under its lock. */
export async function lockCity(tx: Tx, cityId: string): Promise<StoredCity> {
  await takeCityLock(tx, cityId);
  const rows = await tx.shop.findMany({ where: { cityId, mergedIntoId: null } });
  const links = await tx.shopLink.findMany({ where: { cityId } });
  return { shops: rows.map(toStoredShop), links: links.map(toStoredLink) };
}

/** Adds or replaces shops and links. Prisma has no bulk upsert, so this is SQL. */
export async function writeCity(tx: Tx, cityId: string, changes: StoredCity): Promise<void> {
  const columns = WRITTEN.map((name) => [name, columnOf(name)] as const);
  const rows = changes.shops.map(({ values, ...shop }) => {
    const flat = { ...shop, ...values, ...values.coordinates };
    return Object.fromEntries(columns.map(([name, column]) => [column, flat[name]]));
  });

  for (const batch of jsonBatches(rows)) {
    await tx.$executeRaw`
      INSERT INTO shops (city_id, ${columnsOf(WRITTEN)})
      SELECT ${cityId}::text, ${columnsOf(WRITTEN)}
      FROM jsonb_populate_recordset(NULL::shops, ${batch}::text::jsonb)
      ON CONFLICT (id) DO UPDATE SET (${columnsOf(WRITTEN)}, updated_at) =
          (${columnsOf(WRITTEN, "excluded.")}, now()),
        revision = shops.revision +
          ((${columnsOf(OWN, "shops.")}) IS DISTINCT FROM (${columnsOf(OWN, "excluded.")}))::int`;
  }

  for (const batch of jsonBatches(changes.links)) {
    await tx.$executeRaw`
      INSERT INTO shop_links (city_id, source_id, shop_id, last_seen, source_date)
      SELECT ${cityId}::text, * FROM jsonb_to_recordset(${batch}::text::jsonb) AS given (
        "sourceId" text, "shopId" text, "lastSeen" jsonb, "sourceDate" date)
      ON CONFLICT (city_id, source_id) DO UPDATE
      SET last_seen = excluded.last_seen, source_date = excluded.source_date`;
  }
}

function* jsonBatches(rows: readonly object[]): Generator<string> {
  for (let start = 0; start < rows.length; start += BATCH) {
    yield JSON.stringify(rows.slice(start, start + BATCH));
  }
}
