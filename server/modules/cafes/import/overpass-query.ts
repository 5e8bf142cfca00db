import { BRAND_CHAINS } from "#server/domain/cafes/brands/brand-chains.ts";
import type { Box } from "#server/domain/cafes/geo.ts";
import { FAST_FOOD_BRANDS } from "./read/cafe-filter.ts";

/** Without a character class, which a server that compares bytes would get wrong for "ê". */
const FAST_FOOD_NAMES = "^(veggie |petit )?pr(e|ê)t( |$)|^dunkin|^ダンキン|^던킨";

/**
 * Asks for every place that the café filter might accept. Only exact tags search the box; the
 * patterns, which no index serves, sift the fast food that was found there.
 */
export function cafesQuery([west, south, east, north]: Box, timeoutSeconds: number): string {
  const inBox = `(${south},${west},${north},${east})`;
  const wikidataIds = FAST_FOOD_BRANDS.flatMap((id) => BRAND_CHAINS[id]?.wikidataIds ?? []);
  return [
    `[out:json][timeout:${timeoutSeconds}];`,
    `nwr["amenity"="fast_food"]${inBox}->.fast;`,
    "(",
    `nwr["amenity"="cafe"]${inBox};`,
    `nwr["craft"="coffee_roaster"]${inBox};`,
    `nwr["shop"="coffee"]${inBox};`,
    `nwr.fast["cuisine"~"^coffee"];`,
    `nwr.fast["brand:wikidata"~"^(${wikidataIds.join("|")})$"];`,
    `nwr.fast["name"~"${FAST_FOOD_NAMES}",i];`,
    ");",
    "out center;",
  ].join("");
}
