import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBrandId } from "#server/domain/cafes/brands/brands.ts";
import { type City, toCity } from "#web/lib/cities/city.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageMeta, type PageProps } from "#web/lib/page.ts";
import { CitySelector } from "#web/ui/forms/city-selector.tsx";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Container } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { RequestCityButton } from "./cities/request-city-button.tsx";
import { CityPreviewDocument } from "./finder/city-shops.generated.ts";
import { Finder, type Preview } from "./finder/finder.tsx";
import { toFirstResults } from "./finder/use-first-results.ts";

interface Data {
  readonly meta: PageMeta;
  readonly found?: { readonly city: City; readonly preview: Preview };
}

export const page = definePage({ namespaces: ["cafes", "conversation"], load, Component: MapPage });

async function load({ params, locale, query, i18n }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "cafes");
  const cityId = params.cityId ?? "";
  const data = await query(CityPreviewDocument, { cityId, locale: toApiLocale(locale) });
  if (!data.city)
    return { meta: { status: 404, title: t("title"), description: t("results.none") } };

  const { brands, ...city } = data.city;
  const names = { city: city.name };
  const preview = {
    brands: brands.map(({ id }) => id).filter(isBrandId),
    ...toFirstResults(data.shops),
  };
  return {
    meta: { title: t("heading", names), description: t("description", names) },
    found: { city: toCity(city), preview },
  };
}

function MapPage({ meta, found, params }: Data & PageProps): ReactNode {
  const { t } = useTranslation("cafes");
  const { cityId = "" } = params;
  if (!found) {
    return (
      <DeadEnd title={meta.title} message={meta.description}>
        <CitySelector
          trigger={{ variant: "outline", size: "md" }}
          panel={{ left: 0, right: "auto" }}
        />
        <RequestCityButton name={nameInAddress(cityId)} />
      </DeadEnd>
    );
  }

  const { city } = found;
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
          <styled.h1 textStyle="title">{t("heading", { city: city.name })}</styled.h1>
          <styled.p color="muted" fontSize={{ base: "sm", md: "md" }}>
            {t("subtitle")}
          </styled.p>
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

/** "Buenos Aires", for `/map/buenos-aires`. */
function nameInAddress(segment: string): string {
  return segment.replace(/[-_+]/g, " ").replace(/(^| )./gu, (start) => start.toUpperCase());
}
