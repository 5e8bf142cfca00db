/** A city's shops as a file for others to use. docs/integrators/api.md describes the format. */
import type { Feature, FeatureCollection, Point } from "geojson";
import { type City, localText } from "#server/domain/cafes/cities/cities.ts";
import { LOCAL_TEXT_FIELDS, PLAIN_FIELDS } from "#server/domain/cafes/fields.ts";
import { utcDay } from "#server/domain/days.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { LOCALES } from "#server/domain/locales.ts";
import type { Shop } from "./shop.ts";
import { termsOf } from "./terms.ts";

/** Goes up when a property is removed or changes its meaning, not when one is added. */
const FORMAT_VERSION = 1;

/** Nothing in it depends on the time, so its ETag holds until a shop changes. */
export function toGeoJson(
  city: City,
  shops: readonly Shop[],
  siteName: string,
): FeatureCollection<Point> {
  const about = {
    formatVersion: FORMAT_VERSION,
    city: city.id,
    timezone: city.timezone,
    ...termsOf(siteName),
  };
  return { type: "FeatureCollection", ...about, features: shops.map(toFeature) };
}

/** A brand's typical values are left out: in a copy, nothing would tell them from facts. */
function toFeature(shop: Shop): Feature<Point> {
  const { own } = shop;
  const { longitude, latitude } = shop.coordinates;

  return {
    type: "Feature",
    id: shop.id,
    geometry: { type: "Point", coordinates: [longitude, latitude] },
    properties: {
      ...textsOf(shop),
      brand: shop.brandId,
      type: shop.type,
      state: shop.state,
      rating: shop.typical.includes("RATING") ? null : shop.rating,
      ratingCount: shop.ratingCount,
      servesCoffee: shop.servesCoffee,
      priceRange: own.priceRange,
      features: shop.features.filter((feature) => own.features[feature]),
      openingHours: own.openingHours,
      ...recordOf(PLAIN_FIELDS, (name) => own[name]),
      source: shop.source,
      sourceDate: utcDay(shop.sourceDate),
      verified: shop.verified,
    },
  };
}

/** Flat keys such as `name:fr`, which mapping tools can show as columns. */
function textsOf(shop: Shop): Record<string, string | null> {
  const texts: Record<string, string | null> = {};
  for (const key of LOCAL_TEXT_FIELDS) {
    const text = shop.own[key];
    texts[key] = localText(text, shop.city) ?? null;
    for (const locale of LOCALES) if (text[locale]) texts[`${key}:${locale}`] = text[locale];
  }
  return texts;
}
