import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CITIES, CITY_IDS, type CityId } from "#server/domain/cafes/cities.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { SelectField } from "./choices.tsx";

export function CityField(props: { value: CityId; onChange: (id: CityId) => void }): ReactNode {
  const { t } = useTranslation("admin");
  const locale = useLocale();
  return (
    <SelectField
      label={t("city")}
      options={CITY_IDS}
      labelOf={(id) => CITIES[id].name[locale]}
      {...props}
    />
  );
}
