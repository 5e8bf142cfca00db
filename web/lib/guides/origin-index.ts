import type { OriginId } from "#server/domain/school/coffees.ts";
import type { Locale } from "#server/domain/locales.ts";
import type { Query } from "#web/lib/api/query.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { OriginIndexDocument } from "./origin-index.generated.ts";

export type CountryNames = Record<OriginId, string>;

export async function loadCountryNames(query: Query, locale: Locale): Promise<CountryNames> {
  const { origins } = await query(OriginIndexDocument, { locale: toApiLocale(locale) });
  return Object.fromEntries(origins.map(({ id, country }) => [id, country])) as CountryNames;
}
