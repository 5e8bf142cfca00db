import { useFragment } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ShopRatingFragmentDoc } from "#web/features/cafes/feedback/feedback.generated.ts";
import { toCity } from "#web/lib/cities/city.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageMeta } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Band, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { AnsweredShopFragmentDoc } from "./answers/answers.generated.ts";
import { type FullShop, ShopProfile } from "./listing/shop-profile.tsx";
import { type ShopSummary, toSummary } from "./listing/shop-summary.ts";
import { ShopTiles } from "./listing/shop-tiles.tsx";
import { structuredDataOf } from "./listing/structured-data.ts";
import { NearbyShopsDocument, ShopPageDocument } from "./shop-page.generated.ts";
import { useFoundForExercise } from "./use-found-for-exercise.ts";

interface Data {
  readonly meta: PageMeta;
  readonly found?: { shop: FullShop; nearby: readonly ShopSummary[] };
}

export const page = definePage({
  namespaces: ["cafes", "conversation"],
  load,
  Component: ShopPage,
});

async function load({ params, query, i18n, urlOf, ...context }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(context.locale, "cafes");
  const locale = toApiLocale(context.locale);
  const data = await query(ShopPageDocument, {
    id: params.shopId ?? "",
    locale,
  });
  if (!data.shop) {
    return { meta: { status: 404, title: t("missing.title"), description: t("missing.message") } };
  }

  const shop = toSummary(data.shop);
  const { city } = shop;
  const { longitude, latitude } = shop.coordinates;
  const { shops } = await query(NearbyShopsDocument, {
    cityId: city.id,
    near: { longitude, latitude },
    locale,
  });
  const names = { name: shop.name, city: city.name };
  return {
    meta: {
      title: t("shopTitle", names),
      description: t("shopDescription", names),
      // The id in the address may be that of a shop that was merged into this one.
      canonicalPath: paths.shop(shop.id),
      noIndex: city.isHidden,
      structuredData: [structuredDataOf(shop, urlOf(paths.shop(shop.id)))],
    },
    found: {
      shop,
      nearby: shops.nodes
        .filter(({ id }) => id !== shop.id)
        .slice(0, 3)
        .map(toSummary),
    },
  };
}

function ShopPage({ meta, found }: Data): ReactNode {
  const { t } = useTranslation("cafes");
  // A member's rating or answer brings the shop's new values into the cache.
  const from = found ? { __typename: "Shop", id: found.shop.id } : null;
  const rating = useFragment({ fragment: ShopRatingFragmentDoc, from });
  const answered = useFragment({
    fragment: AnsweredShopFragmentDoc,
    fragmentName: "AnsweredShop",
    from,
  });
  useFoundForExercise(found?.shop.id);
  if (!found) return <DeadEnd title={meta.title} message={meta.description} />;

  const { nearby } = found;
  const shop = {
    ...found.shop,
    ...(rating.complete && rating.data),
    ...(answered.complete && answered.data),
  };
  return (
    <>
      <Container paddingBlock={{ base: 6, md: 12 }}>
        <ShopProfile key={shop.id} shop={shop} city={toCity(shop.city)} />
      </Container>
      {nearby.length > 0 && (
        <Band tone="sunken" paddingBlock={12}>
          <Container>
            <styled.h2 textStyle="heading" marginBottom={5}>
              {t("nearby")}
            </styled.h2>
            <ShopTiles shops={nearby} />
          </Container>
        </Band>
      )}
    </>
  );
}
