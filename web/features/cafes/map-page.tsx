import { Box, chakra } from "@chakra-ui/react";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBrandId } from "#server/domain/cafes/brands.ts";
import { CITIES, type CityId, findCity } from "#server/domain/cafes/cities.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageMeta } from "#web/lib/page.ts";
import { CitySelector } from "#web/ui/forms/city-selector.tsx";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Container } from "#web/ui/layout.ts";
import { CityPreviewDocument } from "./finder/city-shops.generated.ts";
import { Finder, type Preview } from "./finder/finder.tsx";
import { toSummary } from "./listing/shop-summary.ts";

interface Data {
  readonly meta: PageMeta;
  readonly found?: { readonly cityId: CityId; readonly preview: Preview };
}

export const page = definePage({ namespaces: ["cafes"], load, Component: MapPage });

async function load({ params, locale, query, i18n }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "cafes");
  const city = findCity(params.cityId);
  if (!city) return { meta: { status: 404, title: t("title"), description: t("results.none") } };

  const data = await query(CityPreviewDocument, { cityId: city.id, locale: toApiLocale(locale) });
  const names = { city: city.name[locale] };
  const preview = {
    brands: (data.city?.brands ?? []).map((brand) => brand.id).filter(isBrandId),
    count: data.shops.totalCount,
    shops: data.shops.nodes.map(toSummary),
  };
  return {
    meta: { title: t("heading", names), description: t("description", names) },
    found: { cityId: city.id, preview },
  };
}

function MapPage({ meta, found }: Data): ReactNode {
  const { t } = useTranslation("cafes");
  const locale = useLocale();
  if (!found) {
    return (
      <DeadEnd title={meta.title} message={meta.description}>
        <CitySelector
          trigger={{ variant: "outline", size: "md" }}
          panel={{ left: 0, right: "auto" }}
        />
      </DeadEnd>
    );
  }

  const city = CITIES[found.cityId];
  return (
    <Container paddingBottom={12}>
      <Box
        display="flex"
        alignItems="center"
        justifyContent="space-between"
        gap={4}
        paddingBlock={{ base: 4, md: 6 }}
      >
        <div>
          <chakra.h1 textStyle="title">{t("heading", { city: city.name[locale] })}</chakra.h1>
          <chakra.p color="muted" fontSize={{ base: "sm", md: "md" }}>
            {t("subtitle")}
          </chakra.p>
        </div>
        <CitySelector
          current={city.id}
          label={
            <>
              {t("otherCity")}
              <ChevronDown />
            </>
          }
          root={{ hideBelow: "md" }}
          trigger={{ variant: "outline" }}
        />
      </Box>
      <Finder key={city.id} city={city} preview={found.preview} />
    </Container>
  );
}
