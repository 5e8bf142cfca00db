import { isDeepStrictEqual } from "node:util";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { toEdges } from "#server/domain/cafes/geo.ts";
import { noteRelisted } from "#server/modules/cafes/changes/revisions.ts";
import { indexCity } from "#server/modules/cafes/shops/indexing.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { UserError } from "#server/platform/user-error.ts";

export async function insertCity(tx: Tx, { coordinates, box, ...city }: City): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('new-city'))`;
  if (await tx.city.findUnique({ where: { id: city.id } })) {
    throw new UserError("CONFLICT", `There is already a city with the id ${city.id}.`);
  }
  const { _max } = await tx.city.aggregate({ _max: { position: true } });
  await tx.city.create({
    data: { ...city, ...coordinates, ...toEdges(box), position: (_max.position ?? 0) + 1 },
  });
}

export async function updateCity(tx: Tx, { id, coordinates, box, ...city }: City): Promise<void> {
  await tx.city.update({
    where: { id },
    data: { ...city, ...coordinates, ...toEdges(box), revision: { increment: 1 } },
  });
}

/** The shops of a city that are on its map while it is shown. */
async function listedIn(tx: Tx, cityId: string): Promise<Set<string>> {
  const rows = await tx.shopIndex.findMany({
    where: { cityId, isListed: true },
    select: { shopId: true },
  });
  return new Set(rows.map(({ shopId }) => shopId));
}

/** For a city whose area or visibility has changed: tells the feed of each shop that this lists or unlists. */
export async function relist(tx: Tx, before: City, after: City): Promise<void> {
  const shown = async ({ id, isHidden }: City): Promise<Set<string>> =>
    isHidden ? new Set() : listedIn(tx, id);
  const was = await shown(before);
  if (!isDeepStrictEqual([before.box, before.coordinates], [after.box, after.coordinates])) {
    await indexCity(tx, after.id);
    // No sync has covered the new area.
    await tx.city.update({ where: { id: after.id }, data: { syncedAt: null } });
  }
  const is = await shown(after);
  await noteRelisted(
    tx,
    [...was, ...is].filter((id) => was.has(id) !== is.has(id)),
  );
}

/** Indexes a city that a migration has marked. Earlier releases listed shops across a border, which now leave the map. */
export async function catchUp(tx: Tx, cityId: string): Promise<void> {
  await indexCity(tx, cityId);
  const abroad = await tx.shopIndex.findMany({
    where: { cityId, isListed: false, isTrading: true },
    select: { shopId: true },
  });
  await noteRelisted(
    tx,
    abroad.map(({ shopId }) => shopId),
  );
}
