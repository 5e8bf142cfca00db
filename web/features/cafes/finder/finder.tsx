import {
  type ReactNode,
  startTransition,
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { useTranslation } from "react-i18next";
import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import { metersBetween } from "#server/domain/cafes/geo.ts";
import { OpenStatusLine } from "#web/features/cafes/hours/open-status.tsx";
import { CardDetails } from "#web/features/cafes/listing/card-details.tsx";
import { ShopCard } from "#web/features/cafes/listing/shop-card.tsx";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { CityMap } from "#web/features/cafes/map/city-map.tsx";
import { SuggestButton, SuggestInvitation } from "#web/features/cafes/suggest/suggest-entry.tsx";
import { useFoundForExercise } from "#web/features/cafes/use-found-for-exercise.ts";
import type { City } from "#web/lib/cities/city.ts";
import { paths } from "#web/lib/paths.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Box } from "#web/ui/styled.tsx";
import { type Sort, writeCriteria } from "./criteria.ts";
import { FilterBar } from "./filter-bar.tsx";
import { lastSearch } from "./last-search.ts";
import { ResultsCard } from "./results-card.tsx";
import { NothingFound, reveal, SECTION_IDS, ThumbBar } from "./thumb-bar.tsx";
import { useCriteria } from "./use-criteria.ts";
import { useFinder } from "./use-finder.ts";
import { type FirstResults, useFirstResults } from "./use-first-results.ts";
import { usePosition } from "./use-position.ts";
import { VirtualList, type VirtualListHandle } from "./virtual-list.tsx";

export interface Preview extends FirstResults {
  readonly brands: readonly BrandId[];
}

/** A city's search, list and map. Give it a new `key` for another city. */
export function Finder({ city, preview }: { city: City; preview: Preview }): ReactNode {
  const { t } = useTranslation("cafes");
  const [criteria, change] = useCriteria();
  const position = usePosition(city);
  const goOn = useGoOn();
  const { all, found, hidesTea, withoutHours, answered, retry, openingOf, onRated } = useFinder(
    city,
    criteria,
    position.coordinates,
  );
  const [expandedId, setExpandedId] = useState(criteria.shopId);
  const [visitedId, setVisitedId] = usePageState<string | null>("visited shop", null);
  const [showings, setShowings] = useState(0);
  const [hasMap, setHasMap] = useState(true);
  const withoutMap = useCallback(() => setHasMap(false), []);

  const query = writeCriteria({ ...answered, shopId: null });
  const firstFound = useFirstResults(city, all ? undefined : answered);
  const first = query === "" ? preview : firstFound;
  const shops = found ?? first?.shops ?? [];
  const count = found?.length ?? first?.count;
  const sort =
    criteria.sort === "distance" && !position.coordinates ? "recommended" : criteria.sort;
  const indexOf = (id: string | null): number => shops.findIndex((shop) => shop.id === id);
  useFoundForExercise(shops[indexOf(expandedId)]?.id);

  useEffect(() => lastSearch.set({ cityId: city.id, criteria }), [city.id, criteria]);

  // A new search starts at its first result, and a link to a shop, or the way back from one, at that shop.
  const list = useRef<VirtualListHandle>(null);
  const scrollToStart = useEffectEvent(() => {
    list.current?.scrollTo(Math.max(0, indexOf(visitedId ?? criteria.shopId)));
    setVisitedId(null);
  });
  const isLoaded = found !== undefined;
  useEffect(() => {
    if (isLoaded) scrollToStart();
  }, [isLoaded, query]);

  function sortBy(next: Sort): void {
    if (next !== "distance") {
      change({ sort: next, shopId: null });
      return;
    }
    const nearest = { sort: next, shopId: null, within: null };
    position.locate((cityId = city.id) => {
      if (cityId === city.id) change(nearest);
      // Another city has other brands.
      else void goOn(paths.map(cityId) + writeCriteria({ ...criteria, ...nearest, brands: null }));
    });
  }

  function selectOnMap(shopId: string | null): void {
    change({ shopId });
    if (shopId) list.current?.scrollTo(indexOf(shopId));
  }

  function showDetails(shopId: string): void {
    setExpandedId(shopId);
    list.current?.focus(indexOf(shopId));
    reveal("list");
  }

  const statusOf = (shop: ShopSummary): ReactNode => (
    <OpenStatusLine state={shop.state} opening={openingOf?.(shop.openingHours)} />
  );

  const cardOf = (shop: ShopSummary): ReactNode => {
    const isExpanded = shop.id === expandedId;
    const showOnMap = (): void => {
      reveal("map");
      startTransition(() => {
        change({ shopId: shop.id });
        setShowings((count) => count + 1);
      });
    };
    return (
      <ShopCard
        shop={shop}
        status={statusOf(shop)}
        meters={position.coordinates && metersBetween(position.coordinates, shop.coordinates)}
        isSelected={shop.id === criteria.shopId}
        details={isExpanded && <CardDetails shop={shop} onRated={onRated} />}
        onToggle={() => {
          setExpandedId(isExpanded ? null : shop.id);
          change({ shopId: isExpanded ? null : shop.id });
        }}
        onVisit={() => setVisitedId(shop.id)}
        onShowOnMap={hasMap ? showOnMap : undefined}
      />
    );
  };

  return (
    <>
      <Box
        display="grid"
        gridTemplateAreas={{
          base: `"search" "map" "results" "bar"`,
          lg: hasMap ? `"search map" "results map"` : `"map" "search" "results"`,
        }}
        gridTemplateColumns={{
          base: "minmax(0, 1fr)",
          lg: hasMap ? "26rem minmax(0, 1fr)" : "1fr",
        }}
        gridTemplateRows={{
          base: "auto auto auto 3rem",
          lg: hasMap ? "auto minmax(0, 1fr)" : "auto auto minmax(0, 1fr)",
        }}
        height={{ lg: "max(34rem, 100dvh - 12.75rem - var(--dock, 0px))" }}
        gap={{ base: 3, lg: 4 }}
      >
        <Box id={SECTION_IDS.search} gridArea="search">
          <FilterBar
            city={city}
            brands={preview.brands}
            criteria={criteria}
            onChange={change}
            nearMe={{
              isActive: sort === "distance",
              isBusy: position.isLocating,
              toggle: () => sortBy(sort === "distance" ? "recommended" : "distance"),
            }}
          />
        </Box>

        <ResultsCard
          cityId={city.id}
          count={count}
          isCityEmpty={(all ?? preview.brands).length === 0}
          sort={sort}
          onSort={sortBy}
          hidesTea={hidesTea}
          withoutHours={withoutHours}
          onChange={change}
          onRetry={retry}
        >
          <VirtualList
            ref={list}
            label={t("results.title")}
            items={shops}
            keptIndex={indexOf(expandedId)}
          >
            {cardOf}
          </VirtualList>
        </ResultsCard>

        <Box id={SECTION_IDS.map} gridArea="map" position="relative" minHeight={0}>
          <CityMap
            city={city}
            frame={{
              height: hasMap ? { base: "24rem", lg: "full" } : 20,
              borderWidth: "1px",
              borderRadius: "lg",
            }}
            shops={found}
            allShops={all}
            selected={all?.find((shop) => shop.id === criteria.shopId)}
            showings={showings}
            statusOf={statusOf}
            position={position.coordinates}
            area={criteria.within}
            onSelect={selectOnMap}
            onShowDetails={showDetails}
            onSearchArea={(within) => change({ within, shopId: null })}
            onUnavailable={withoutMap}
          />
          {hasMap && count === 0 && <NothingFound />}
          <SuggestButton city={city} shops={all ?? []} isOverMap={hasMap} />
        </Box>

        <ThumbBar hasMap={hasMap} count={count} />
      </Box>
      <SuggestInvitation />
    </>
  );
}
