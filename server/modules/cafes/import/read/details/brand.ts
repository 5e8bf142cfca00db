import { BRAND_IDS, type BrandId } from "#server/domain/cafes/brands.ts";
import { chainAmong, chainWithWikidataId } from "#server/domain/cafes/chains.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { foldText } from "#server/domain/search-text.ts";
import { taggedText } from "./local-text.ts";
import type { Tags } from "#server/modules/cafes/import/read/tags.ts";

const NO_CHAIN = new Set(
  ["independent", "indépendant", "no", "non", "none", "獨立", "独立系", "なし"].map(foldText),
);

/** The chain that tags or name reveal. Nothing when they say nothing of one. */
export function brandOf(tags: Tags, name: LocalText): BrandId | undefined {
  const wikidata = tags.get("brand_wikidata")?.toUpperCase();
  const byWikidata = wikidata && chainWithWikidataId(wikidata);
  if (byWikidata) return byWikidata;

  const brands = Object.values(taggedText(tags, "brand") ?? {});
  if (brands.some((brand) => NO_CHAIN.has(foldText(brand)))) return "independent";
  const known =
    BRAND_IDS.find((id) => brands.includes(id)) ?? chainAmong([...brands, ...Object.values(name)]);
  return known ?? (brands.length > 0 || wikidata !== undefined ? "other-chain" : undefined);
}
