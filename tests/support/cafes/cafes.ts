import { randomInt } from "node:crypto";
import { CITIES } from "./cities.ts";
import { AllShopsDocument } from "#tests/operations/cafes.generated.ts";
import type { Client } from "#tests/support/client.ts";

/** Made-up cafés as an Overpass answer: the first at the city's center, the rest in steps east. */
export function overpassAnswer(cityId: string, cafes: object[]) {
  const { longitude, latitude } = CITIES[cityId].coordinates;
  return {
    osm3s: { timestamp_osm_base: "2026-01-15T00:00:00Z" },
    elements: cafes.map(({ id, lon, lat, ...tags }: Record<string, never>, index) => ({
      type: "node",
      id: id ?? index + 1,
      lon: lon ?? longitude + index * 0.0015,
      lat: lat ?? latitude,
      tags: { amenity: "cafe", ...tags },
    })),
  };
}

/** A city's shops by their English names. */
export async function shopsByName(client: Client, cityId: string) {
  return byName(await client.run(AllShopsDocument, { cityId }));
}

export function byName<Shop extends { name: string }>(shops: readonly Shop[]) {
  return Object.fromEntries(shops.map((shop) => [shop.name, shop]));
}

/** Imports one made-up café into Paris, and gives its id. */
export async function addCafe(site, name = "Café Fictif") {
  await site.importShops("paris", `name,latitude,longitude\n${name},48.86,2.35\n`);
  return (await shopsByName(site.visitor(), "paris"))[name].id;
}

/** A café in Paris that no other test touches. */
export async function newCafe(site) {
  const id = randomInt(1e8, 1e9);
  const name = `Café d’essai ${id}`;
  await site.importShops("paris", overpassAnswer("paris", [{ id, name }]));
  return { name, id: (await shopsByName(site.visitor(), "paris"))[name].id };
}
