import type { ReactNode } from "react";
import { COUNTRY_CODES, countryName } from "#server/domain/cafes/cities/countries.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { SelectField } from "./field.tsx";
import type { FieldProps } from "./use-form.ts";

/** Only for the browser, whose names for countries may differ from the server's. */
export function CountryField({
  none,
  ...field
}: FieldProps & { label: string; none: string }): ReactNode {
  const locale = useLocale();
  const { compare } = new Intl.Collator(LANGUAGE_TAGS[locale]);
  const countries = COUNTRY_CODES.map((code) => ({ code, name: countryName(code, locale) }));
  return (
    <SelectField {...field}>
      <option value="">{none}</option>
      {countries
        .sort((one, other) => compare(one.name, other.name))
        .map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
    </SelectField>
  );
}
