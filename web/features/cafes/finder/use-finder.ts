import { useQuery } from "@apollo/client/react";
import { useDeferredValue, useMemo, useState } from "react";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import { type OpeningOf, useCityOpenings } from "#web/features/cafes/hours/use-openings.ts";
import {
  type RatedShop,
  type ShopSummary,
  toSummary,
} from "#web/features/cafes/listing/shop-summary.ts";
import type { City } from "#web/lib/cities/city.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { CityShopsDocument } from "./city-shops.generated.ts";
import { chosenTime, type Criteria, readCriteria, writeCriteria } from "./criteria.ts";
import { matchingShops, sortedShops } from "./results.ts";

interface Finder {
  /** These two are undefined until the city's shops have arrived. */
  readonly all: readonly ShopSummary[] | undefined;
  readonly found: readonly ShopSummary[] | undefined;
  /** Nothing is found, but a tea place would be. */
  readonly hidesTea: boolean;
  /** When nothing is found to be open: how many would match but that their hours are unknown. */
  readonly withoutHours: number;
  /** What `found` answers, which lags behind the criteria while a search is worked out. */
  readonly answered: Criteria;
  /** Given when there are no results because something could not be loaded. */
  readonly retry: (() => void) | undefined;
  readonly openingOf: OpeningOf | undefined;
  /** Shows a shop's new rating without fetching the whole city again. */
  readonly onRated: (shop: RatedShop) => void;
}

type Ratings = Readonly<Record<string, RatedShop>>;

/** Fetches a city once, and answers every search in the browser. */
export function useFinder(
  city: City,
  criteria: Criteria,
  position: Coordinates | undefined,
): Finder {
  const { data, previousData, error, refetch } = useQuery(CityShopsDocument, {
    variables: { cityId: city.id, locale: toApiLocale(useLocale()) },
    // Normalizing ten thousand shops would take seconds; the browser's HTTP cache keeps the answer.
    fetchPolicy: "no-cache",
    ssr: false,
  });
  const answer = (data ?? previousData)?.allShops;
  const fetched = useMemo(() => answer?.map(toSummary), [answer]);
  const [rated, setRated] = useState<Ratings>({});
  // The reader's own rating moves or removes its card only at their next search.
  const query = writeCriteria({ ...criteria, shopId: null });
  const [searched, setSearched] = useState({ query, rated });
  if (searched.query !== query) setSearched({ query, rated });
  const all = useMemo(() => withRatings(fetched, searched.rated), [fetched, searched.rated]);
  const { openingOf, retry: retryOpenings } = useCityOpenings(city, chosenTime(criteria));

  const answered = useDeferredValue(criteria);
  // By its text, so that choosing a shop does not search again.
  const asked = writeCriteria({ ...answered, shopId: null });
  const opening = answered.open === null ? undefined : openingOf;
  const results = useMemo(() => {
    const filters = readCriteria(asked);
    if (!all || (filters.open !== null && !opening)) return undefined;
    const matching = matchingShops(all, filters, opening);
    const inPlaceOfNone = (change: Partial<Criteria>): ShopSummary[] =>
      matching.length === 0 ? matchingShops(all, { ...filters, ...change }, opening) : [];
    return {
      found: sortedShops(matching, filters.sort, position),
      hidesTea: inPlaceOfNone({ withTea: true }).length > 0,
      withoutHours: inPlaceOfNone({ open: null }).filter(
        ({ openingHours }) => opening?.(openingHours).status === "UNKNOWN",
      ).length,
    };
  }, [all, asked, opening, position]);
  const found = results?.found;

  const reload = (): void => void refetch().catch(console.warn);
  const retryFilter = answered.open === null ? undefined : retryOpenings;
  return {
    all: useMemo(() => withRatings(all, rated), [all, rated]),
    found: useMemo(() => withRatings(found, rated), [found, rated]),
    hidesTea: results?.hidesTea ?? false,
    withoutHours: results?.withoutHours ?? 0,
    answered,
    retry: error && !all ? reload : retryFilter,
    openingOf,
    onRated: (shop) => setRated((others) => ({ ...others, [shop.id]: shop })),
  };
}

function withRatings(shops: Finder["all"], rated: Ratings): Finder["all"] {
  if (!shops || Object.keys(rated).length === 0) return shops;
  return shops.map((shop) => (shop.id in rated ? { ...shop, ...rated[shop.id] } : shop));
}
