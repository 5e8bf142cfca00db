import { recordOf } from "#server/domain/field-table.ts";
import { VARIETY_IDS, type VarietyId } from "#server/domain/school/coffees.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { loadProse } from "#web/content/load.ts";
import { REGION_IDS, type RegionId, VARIETIES } from "#web/content/varieties/facts.ts";
import type { VarietiesProse } from "#web/content/varieties/shape.ts";
import { loadFlavorNames } from "#web/lib/guides/flavor-names.ts";
import { itemList } from "#web/lib/guides/item-list.ts";
import { type CountryNames, loadCountryNames } from "#web/lib/guides/origin-index.ts";
import type { LoadContext, PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import type { SearchedVariety } from "./filter.ts";

export interface VarietiesData extends PageData {
  readonly prose: Omit<VarietiesProse, "meta" | "varieties"> & {
    readonly varieties: Record<VarietyId, SearchedVariety>;
  };
  /** In the order of their names. */
  readonly regionIds: readonly RegionId[];
  readonly countries: CountryNames;
  /** Each variety's flavors. */
  readonly flavors: Record<string, readonly { id: string; name: string }[]>;
}

export async function loadVarieties({ locale, query, urlOf }: LoadContext): Promise<VarietiesData> {
  const [{ meta, ...prose }, names, countries] = await Promise.all([
    loadProse("varieties", locale),
    loadFlavorNames(query, locale),
    loadCountryNames(query, locale),
  ]);
  const collator = new Intl.Collator(LANGUAGE_TAGS[locale]);
  const list = itemList(
    meta.title,
    VARIETY_IDS.map((id) => ({ name: prose.varieties[id].name, url: urlOf(paths.variety(id)) })),
  );
  const varieties = recordOf(VARIETY_IDS, (id) => ({
    ...prose.varieties[id],
    factNames: [
      ...VARIETIES[id].growingRegions.map((region) => prose.regions[region]),
      ...VARIETIES[id].processingMethods.map((process) => prose.processes[process]),
      ...VARIETIES[id].flavors.map((flavor) => names.flavors[flavor]),
    ],
  }));

  return {
    meta: { ...meta, structuredData: [list] },
    prose: { ...prose, varieties },
    regionIds: REGION_IDS.toSorted((a, b) => collator.compare(prose.regions[a], prose.regions[b])),
    countries,
    flavors: Object.fromEntries(
      VARIETY_IDS.map((variety) => [
        variety,
        VARIETIES[variety].flavors.map((id) => ({ id, name: names.flavors[id] })),
      ]),
    ),
  };
}
