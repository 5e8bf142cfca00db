import type { City } from "#server/domain/cafes/cities/cities.ts";
import { toBox } from "#server/domain/cafes/geo.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { City as CityRow } from "#server/platform/database/generated/client/client.ts";

/** Keeps the city's other imports and edits waiting until commit. */
export async function takeCityLock(tx: Tx, cityId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`shop-import:${cityId}`}))`;
}

/** The table's constraints guarantee the shape of the name. */
export function toCity(row: CityRow): City {
  const { id, countryCode, language, timezone, holidayRegion, longitude, latitude, isHidden } = row;
  return {
    id,
    name: row.name as City["name"],
    countryCode,
    language,
    timezone,
    holidayRegion,
    coordinates: { longitude, latitude },
    box: toBox(row),
    isHidden,
  };
}
