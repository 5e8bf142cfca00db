import { useFragment } from "@apollo/client/react";
import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CITIES, type CityId, findCity } from "#server/domain/cafes/cities.ts";
import { ShopRatingFragmentDoc } from "#web/features/cafes/feedback/feedback.generated.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageMeta } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Band, Container } from "#web/ui/layout.ts";
import { type FullShop, ShopProfile } from "./listing/shop-profile.tsx";
import { type ShopSummary, toSummary } from "./listing/shop-summary.ts";
import { ShopTiles } from "./listing/shop-tiles.tsx";
import { structuredDataOf } from "./listing/structured-data.ts";
import { NearbyShopsDocument, ShopPageDocument } from "./shop-page.generated.ts";

interface Data {
  readonly meta: PageMeta;
  readonly found?: { shop: FullShop; cityId: CityId; nearby: readonly ShopSummary[] };
}

export const page = definePage({ namespaces: ["cafes"], load, Component: ShopPage });

async function load({ params, query, i18n, urlOf, ...context }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(context.locale, "cafes");
  const locale = toApiLocale(context.locale);
  const data = await query(ShopPageDocument, {
    id: params.shopId ?? "",
    locale,
  });
  const city = findCity(data.shop?.city.id);
  if (!data.shop || !city) {
    return { meta: { status: 404, title: t("missing.title"), description: t("missing.message") } };
  }

  const shop = toSummary(data.shop);
  const { longitude, latitude } = shop.coordinates;
  const { shops } = await query(NearbyShopsDocument, {
    cityId: city.id,
    near: { longitude, latitude },
    locale,
  });
  const names = { name: shop.name, city: city.name[context.locale] };
  return {
    meta: {
      title: t("shopTitle", names),
      description: t("shopDescription", names),
      // The id in the address may be that of a shop that was merged into this one.
      canonicalPath: paths.shop(shop.id),
      structuredData: [structuredDataOf(shop, urlOf(paths.shop(shop.id)))],
    },
    found: {
      shop,
      cityId: city.id,
      nearby: shops.nodes
        .filter(({ id }) => id !== shop.id)
        .slice(0, 3)
        .map(toSummary),
    },
  };
}

function ShopPage({ meta, found }: Data): ReactNode {
  const { t } = useTranslation("cafes");
  // A member's rating brings the new average into the cache.
  const rating = useFragment({
    fragment: ShopRatingFragmentDoc,
    from: found ? { __typename: "Shop", id: found.shop.id } : null,
  });
  if (!found) return <DeadEnd title={meta.title} message={meta.description} />;

  const { cityId, nearby } = found;
  const shop = rating.complete ? { ...found.shop, ...rating.data } : found.shop;
  return (
    <>
      <Container paddingBlock={{ base: 6, md: 12 }}>
        <ShopProfile key={shop.id} shop={shop} city={CITIES[cityId]} />
      </Container>
      {nearby.length > 0 && (
        <Band tone="sunken" paddingBlock={12}>
          <Container>
            <chakra.h2 textStyle="heading" marginBottom={5}>
              {t("nearby")}
            </chakra.h2>
            <ShopTiles shops={nearby} />
          </Container>
        </Band>
      )}
    </>
  );
}
