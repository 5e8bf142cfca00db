import { chakra } from "@chakra-ui/react";
import { ChevronDown, MapPin } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CITIES, type CityId } from "#server/domain/cafes/cities.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Dropdown, DropdownLink } from "./dropdown.tsx";

type Props = Partial<Omit<ComponentProps<typeof Dropdown>, "children">> & { current?: CityId };

/** The cities under their countries, each leading to its café map. */
export function CitySelector({ current, ...dropdown }: Props): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const cities = Object.values(CITIES);
  const countries = [...new Set(cities.map((city) => city.country[locale]))];

  return (
    <Dropdown
      label={
        <>
          <MapPin />
          {t("nav.cities")}
          <ChevronDown />
        </>
      }
      {...dropdown}
    >
      {countries.map((country) => (
        <chakra.div key={country} role="group" aria-label={country}>
          <chakra.p aria-hidden textStyle="eyebrow" color="muted" paddingInline={3} paddingTop={2}>
            {country}
          </chakra.p>
          {cities
            .filter((city) => city.country[locale] === country)
            .map(({ id, name }) => (
              <DropdownLink
                key={id}
                to={paths.map(id)}
                minHeight={9}
                aria-current={id === current ? "page" : undefined}
              >
                {name[locale]}
              </DropdownLink>
            ))}
        </chakra.div>
      ))}
    </Dropdown>
  );
}
