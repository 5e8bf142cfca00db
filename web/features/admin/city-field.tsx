import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CITIES, CITY_IDS, type CityId } from "#server/domain/cafes/cities.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { SelectField } from "#web/ui/forms/field.tsx";
import { Options } from "./options.tsx";

interface Props {
  value: CityId;
  onChange: (id: CityId) => void;
}

export function CityField({ value, onChange }: Props): ReactNode {
  const { t } = useTranslation("admin");
  const locale = useLocale();
  return (
    <SelectField
      label={t("city")}
      value={value}
      onChange={({ target }) => onChange(CITY_IDS[target.selectedIndex] ?? value)}
    >
      <Options values={CITY_IDS} labelOf={(id) => CITIES[id].name[locale]} />
    </SelectField>
  );
}
