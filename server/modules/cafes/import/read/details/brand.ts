import { BRAND_IDS } from "#server/domain/cafes/brands/brands.ts";
import { type Chain, chainAmong, chainWithWikidataId } from "#server/domain/cafes/brands/chains.ts";
import { foldText } from "#server/domain/search-text.ts";
import type { Tags } from "#server/modules/cafes/import/read/tags.ts";
import { taggedText } from "./local-text.ts";

const NO_CHAIN = new Set(
  ["independent", "indépendant", "no", "non", "none", "獨立", "独立系", "なし"].map(foldText),
);

/** Its drink is known only of a chain that we recognize. */
type TaggedChain = Pick<Chain, "brandId"> & Partial<Chain>;

/** The chain that tags or name reveal. Nothing when they say nothing of one. */
export function chainOf(
  tags: Tags,
  countryCode: string,
  name = taggedText(tags, "name"),
): TaggedChain | undefined {
  const wikidata = tags.get("brand_wikidata")?.toUpperCase();
  const byWikidata = wikidata && chainWithWikidataId(wikidata);
  if (byWikidata) return byWikidata;

  const brands = Object.values(taggedText(tags, "brand") ?? {});
  if (brands.some((brand) => NO_CHAIN.has(foldText(brand)))) return { brandId: "independent" };
  const brandId = BRAND_IDS.find((id) => brands.includes(id));
  if (brandId) return { brandId };
  const known = chainAmong([...brands, ...Object.values(name ?? {})], countryCode);
  return known ?? (brands.length > 0 || wikidata ? { brandId: "other-chain" } : undefined);
}
