import { useQuery } from "@apollo/client/react";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { useSettings } from "#web/lib/settings.ts";
import type { RetriableQuery } from "#web/ui/feedback/unanswered.tsx";
import { AdminCitiesDocument, type CityLineFragment } from "./admin.generated.ts";

interface Cities {
  /** Hidden ones too. Undefined until they have arrived. */
  readonly records: readonly CityLineFragment[] | undefined;
  readonly query: RetriableQuery;
  readonly nameOf: (id: string | null) => string | undefined;
}

export function useCities(): Cities {
  const query = useQuery(AdminCitiesDocument, {
    variables: { locale: toApiLocale(useLocale()) },
  });
  const records = query.data?.viewer?.admin?.cityRecords;
  return {
    records,
    query,
    nameOf: (id) => records?.find(({ city }) => city.id === id)?.city.name,
  };
}

/** What a `CityField` starts with. Empty if every city is hidden. */
export function useFirstCityId(): string {
  return useSettings().cities[0]?.id ?? "";
}
