import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CITIES } from "./cities.ts";
import { listingSchema } from "#server/modules/cafes/import/listing.ts";
import type { ReadOptions } from "#server/modules/cafes/import/read/reading.ts";
import { readShopFile } from "#server/modules/cafes/import/read/shop-file.ts";

type Options = Omit<ReadOptions, "city"> & { city?: string };

/** Saves text, bytes or JSON to a file and reads it, for Paris unless told otherwise. */
export async function readShops(content: unknown, { city = "paris", ...options }: Options = {}) {
  const folder = await mkdtemp(join(tmpdir(), "beanbelt-shops-"));
  try {
    const path = join(folder, "shops.dat");
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    await writeFile(path, isRaw ? content : JSON.stringify(content));
    const reading = await readShopFile(path, {
      city: CITIES[city],
      cities: Object.values(CITIES),
      ...options,
    });
    listingSchema.array().parse(reading.listings);
    return reading;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function feature(properties: object | null, coordinates: unknown = [2.35, 48.86]) {
  return { type: "Feature", properties, geometry: { type: "Point", coordinates } };
}

export function collection(...features: unknown[]) {
  return { type: "FeatureCollection", features };
}

/** The listing of one OpenStreetMap café in the middle of a city. */
export async function readCafe(tags: object, city: string = "paris") {
  const { longitude, latitude } = CITIES[city].coordinates;
  const properties = { "@id": "node/1", amenity: "cafe", name: "Café Fictif", ...tags };
  const reading = await readShops(collection(feature(properties, [longitude, latitude])), { city });
  return reading.listings[0];
}
