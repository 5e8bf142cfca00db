/** What an import did to each shop, kept so that it can be undone. */
import type { Tally } from "#server/modules/cafes/import/plan.ts";
import {
  BATCH,
  type StoredCity,
  type StoredLink,
  type StoredShop,
} from "#server/modules/cafes/records/store.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Prisma } from "#server/platform/database/generated/client/client.ts";
import { insertRows } from "#server/platform/database/rows.ts";
import { shortId } from "#server/platform/ids.ts";

/** A shop with all its links. */
export interface Snapshot {
  readonly shop: StoredShop;
  readonly links: readonly StoredLink[];
}

export interface Step {
  readonly importId: string;
  readonly shopId: string;
  /** Null if the import added the shop. */
  readonly before: Snapshot | null;
  readonly after: Snapshot;
}

/** By shop. Of two shops or links with one id, the later stands. */
export function snapshotsOf(...layers: StoredCity[]): Map<string, Snapshot> {
  const shops = layers.flatMap((layer) => layer.shops);
  const links = new Map(
    layers.flatMap((layer) => layer.links).map((link) => [link.sourceId, link]),
  );
  const snapshots = new Map(shops.map((shop) => [shop.id, { shop, links: [] as StoredLink[] }]));
  for (const link of links.values()) snapshots.get(link.shopId)?.links.push(link);
  return snapshots;
}

export function stepsOf(importId: string, stored: StoredCity, writes: StoredCity): Step[] {
  const touched = new Set([
    ...writes.shops.map(({ id }) => id),
    ...writes.links.map(({ shopId }) => shopId),
  ]);
  const before = snapshotsOf(stored);
  return [...snapshotsOf(stored, writes)]
    .filter(([shopId]) => touched.has(shopId))
    .map(([shopId, after]) => ({ importId, shopId, before: before.get(shopId) ?? null, after }));
}

/** Gives the import's id, or null if it wrote nothing. Hold the city's lock. */
export async function recordImport(
  tx: Tx,
  cityId: string,
  { stored, writes, tally }: { stored: StoredCity; writes: StoredCity; tally: Tally },
): Promise<string | null> {
  const id = shortId();
  const steps = stepsOf(id, stored, writes);
  if (steps.length === 0) return null;

  // A city's imports are ordered by this, and servers' clocks may differ.
  const { _max: latest } = await tx.shopImport.aggregate({
    where: { cityId },
    _max: { createdAt: true },
  });
  const createdAt = new Date(Math.max(Date.now(), (latest.createdAt?.getTime() ?? 0) + 1));
  const { added, updated, unchanged } = tally;
  await tx.shopImport.create({ data: { id, cityId, createdAt, added, updated, unchanged } });
  await addSteps(tx, steps);
  return id;
}

/** In the order of their imports. */
export async function readSteps(tx: Tx, where: Prisma.ShopImportStepWhereInput): Promise<Step[]> {
  const rows = await tx.shopImportStep.findMany({
    where,
    orderBy: { import: { createdAt: "asc" } },
  });
  return rows as unknown as Step[];
}

export async function replaceSteps(tx: Tx, steps: readonly Step[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM shop_import_steps WHERE (import_id, shop_id) IN (SELECT * FROM unnest(
      ${steps.map(({ importId }) => importId)}::text[], ${steps.map(({ shopId }) => shopId)}::text[]))`;
  await addSteps(tx, steps);
}

async function addSteps(tx: Tx, steps: readonly Step[]): Promise<void> {
  for (let start = 0; start < steps.length; start += BATCH) {
    await insertRows(tx, "shop_import_steps", steps.slice(start, start + BATCH));
  }
}
