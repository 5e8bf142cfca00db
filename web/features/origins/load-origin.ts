import { VARIETAL_IDS, type VarietalId } from "#server/domain/school/coffees.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { loadProse } from "#web/content/load.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import type { LoadContext, PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { type HarvestMonth, harvestYear, monthName } from "./harvest.ts";
import { type OriginDetailsFragment, OriginPageDocument } from "./origin-page.generated.ts";

export interface OriginSummary {
  readonly id: string;
  readonly country: string;
  readonly altitude: { readonly min: number; readonly max: number; readonly text: string };
}

export interface OriginGuide {
  readonly origin: OriginDetailsFragment;
  readonly season: { readonly text: string; readonly months: readonly HarvestMonth[] };
  readonly varietals: readonly { readonly id: VarietalId; readonly name: string }[];
}

export interface OriginData extends PageData {
  /** All seven. */
  readonly origins: readonly OriginSummary[];
  /** Null for an id that we do not know. */
  readonly guide: OriginGuide | null;
}

export async function loadOrigin(context: LoadContext): Promise<OriginData> {
  const { params, locale, query, i18n, urlOf } = context;
  const t = i18n.getFixedT(null, "origins");
  const [{ origin, origins: all }, { varietals: varietalProse }] = await Promise.all([
    query(OriginPageDocument, { id: params.originId ?? "", locale: toApiLocale(locale) }),
    loadProse("varietals", locale),
  ]);

  const numbers = new Intl.NumberFormat(LANGUAGE_TAGS[locale]);
  const origins = all.map(({ id, country, altitude: { min, max } }) => {
    const text = t("meters", { min: numbers.format(min), max: numbers.format(max) });
    return { id, country, altitude: { min, max, text } };
  });

  if (!origin) {
    const missing = { title: t("notFound.title"), description: t("notFound.message") };
    return { meta: { ...missing, status: 404 }, origins, guide: null };
  }

  const { country, description, coordinates, harvest } = origin;
  const title = t("metaTitle", { country });
  const { latitude, longitude } = coordinates;
  const article = {
    "@type": "Article",
    headline: title,
    description,
    url: urlOf(paths.origin(origin.id)),
    inLanguage: LANGUAGE_TAGS[locale],
    about: {
      "@type": "Country",
      name: country,
      geo: { "@type": "GeoCoordinates", latitude, longitude },
    },
  };
  const season = {
    text: t("months", {
      from: monthName(harvest.from, locale, "long"),
      to: monthName(harvest.to, locale, "long"),
    }),
    months: harvestYear(harvest, locale),
  };
  const varietals = VARIETAL_IDS.filter((id) => origin.varietalIds.includes(id)).map((id) => ({
    id,
    name: varietalProse[id].name,
  }));

  return {
    meta: { title, description, structuredData: [article] },
    origins,
    guide: { origin, season, varietals },
  };
}
