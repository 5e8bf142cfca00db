import { LocateFixed } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { CityLinksDocument } from "#web/lib/cities/cities.generated.ts";
import {
  alphabetically,
  byCountry,
  type CityLink,
  matchingCities,
} from "#web/lib/cities/city-links.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Button } from "#web/ui/button.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { Card, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { RequestCityButton } from "./cities/request-city-button.tsx";
import { readCriteria, writeCriteria } from "./finder/criteria.ts";
import { usePosition } from "./finder/use-position.ts";

interface Data extends PageData {
  readonly cities: readonly CityLink[];
}

export const page = definePage({ namespaces: ["cafes"], load, Component: CitiesPage });

async function load({ locale, query, i18n }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "cafes");
  const { cities } = await query(CityLinksDocument, { locale: toApiLocale(locale) });
  return {
    meta: { title: t("cities.title"), description: t("cities.lead") },
    cities: alphabetically(cities, LANGUAGE_TAGS[locale]),
  };
}

function CitiesPage({ meta, cities }: Data): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const [typed, setTyped] = usePageState("search", "");
  const [isFar, setFar] = useState(false);
  const position = usePosition();
  const goOn = useGoOn();
  // A link here may bring filters for whichever city is chosen.
  const criteria = readCriteria(useLocation().search);
  const shown = matchingCities(cities, typed);

  function openNearest(cityId: string | undefined): void {
    setFar(cityId === undefined);
    if (cityId) void goOn(paths.map(cityId) + writeCriteria({ ...criteria, sort: "distance" }));
  }

  return (
    <>
      <PageHero title={meta.title} lead={meta.description} />
      <Container paddingBottom={20}>
        <Column gap={8}>
          <Cluster
            role="search"
            gap={3}
            maxWidth="36rem"
            css={{ "& > div": { flexBasis: "14rem" } }}
          >
            <SearchField label={t("common:cities.search")} value={typed} onChange={setTyped} />
            <Button disabled={position.isLocating} onClick={() => position.locate(openNearest)}>
              <LocateFixed />
              {position.isLocating ? t("position.locating") : t("position.nearMe")}
            </Button>
          </Cluster>
          {(isFar || shown.length === 0) && (
            <Notice role="status">
              {t(shown.length === 0 ? "common:cities.none" : "cities.noneNear")}
            </Notice>
          )}
          <Box
            display="grid"
            gridTemplateColumns="repeat(auto-fill, minmax(9.5rem, 1fr))"
            columnGap={4}
            rowGap={8}
            _empty={{ display: "none" }}
          >
            {byCountry(shown).map(([country, within]) => (
              <section key={country}>
                <styled.h2
                  textStyle="eyebrow"
                  color="muted"
                  paddingBottom={2}
                  borderBottomWidth="1px"
                >
                  {country}
                </styled.h2>
                <ul>
                  {within.map(({ id, name }) => (
                    <li key={id}>
                      <Link
                        to={paths.map(id) + writeCriteria(criteria)}
                        variant="plain"
                        display="block"
                        paddingBlock={2}
                        textStyle="subheading"
                      >
                        {name}
                      </Link>
                    </li>
                  ))}
                </ul>
              </section>
            ))}
          </Box>
          <Card
            as="section"
            display="flex"
            flexWrap="wrap"
            alignItems="center"
            justifyContent="space-between"
            gap={4}
            bg="sunken"
          >
            <div>
              <styled.h2 textStyle="heading">{t("cities.missing")}</styled.h2>
              <styled.p color="muted">{t("cities.missingText")}</styled.p>
            </div>
            <RequestCityButton name={shown.length === 0 ? typed : ""} />
          </Card>
        </Column>
      </Container>
    </>
  );
}
