import { ChevronDown, Globe, MapPin } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { MENU_CITIES } from "#server/domain/cafes/cities/cities.ts";
import { LANGUAGE_TAGS, type Locale } from "#server/domain/locales.ts";
import { query } from "#web/lib/api/query.ts";
import { CityLinksDocument } from "#web/lib/cities/cities.generated.ts";
import {
  alphabetically,
  byCountry,
  type CityLink,
  matchingCities,
} from "#web/lib/cities/city-links.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useSettings } from "#web/lib/settings.ts";
import { styled } from "#web/ui/styled.tsx";
import { Dropdown, DropdownLink } from "./dropdown.tsx";
import { SearchField } from "./search-field.tsx";

type Props = Partial<Omit<ComponentProps<typeof Dropdown>, "children">> & { current?: string };

/** The cities under their countries, each leading to its café map. A long list gets a search box. */
export function CitySelector({ current, root, ...dropdown }: Props): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const [cities, fetchAll] = useCityLinks(locale);
  const [typed, setTyped] = useState("");
  const isLong = cities.length > MENU_CITIES;
  const shown = isLong
    ? alphabetically(matchingCities(cities, typed), LANGUAGE_TAGS[locale])
    : cities;

  return (
    <Dropdown
      label={
        <>
          <MapPin />
          {t("nav.cities")}
          <ChevronDown />
        </>
      }
      root={{
        ...root,
        onToggle: ({ currentTarget }) => (currentTarget.open ? fetchAll() : setTyped("")),
      }}
      {...dropdown}
    >
      {isLong && (
        <styled.div width="14rem" padding={1}>
          <SearchField label={t("cities.search")} value={typed} onChange={setTyped} />
        </styled.div>
      )}
      <styled.div {...(isLong && { maxWidth: "14rem", maxHeight: "50dvh", overflowY: "auto" })}>
        {byCountry(shown).map(([country, within]) => (
          <styled.div key={country} role="group" aria-label={country}>
            <styled.p
              aria-hidden
              textStyle="eyebrow"
              color="muted"
              paddingInline={3}
              paddingTop={2}
            >
              {country}
            </styled.p>
            {within.map(({ id, name }) => (
              <DropdownLink
                key={id}
                to={paths.map(id)}
                minHeight={9}
                aria-current={id === current ? "page" : undefined}
              >
                {name}
              </DropdownLink>
            ))}
          </styled.div>
        ))}
        {shown.length === 0 && (
          <styled.p role="status" padding={3} color="muted">
            {t("cities.none")}
          </styled.p>
        )}
      </styled.div>
      <DropdownLink to={paths.cities} marginTop={1} borderTopWidth="1px" borderRadius={0}>
        <Globe />
        {t("cities.more")}
      </DropdownLink>
    </Dropdown>
  );
}

/** The cities that came with the page, until all have been fetched. With no network, those stay. */
function useCityLinks(locale: Locale): [readonly CityLink[], fetchAll: () => void] {
  const first = useSettings().cities.map(({ id, name, country }) => ({
    id,
    name: name[locale],
    country: country[locale],
  }));
  const [fetched, setFetched] = useState<Partial<Record<Locale, readonly CityLink[]>>>({});

  function fetchAll(): void {
    query(CityLinksDocument, { locale: toApiLocale(locale) }).then(
      ({ cities }) => setFetched({ [locale]: cities }),
      () => undefined,
    );
  }
  return [fetched[locale] ?? first, fetchAll];
}
