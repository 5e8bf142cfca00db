import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Box as Area, Coordinates } from "#server/domain/cafes/geo.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import type { City } from "#web/lib/cities/city.ts";
import { Button } from "#web/ui/button.ts";
import { DistrictLabels } from "#web/ui/map/district-labels.tsx";
import { useMapEngine } from "#web/ui/map/engine.ts";
import type { MapState } from "#web/ui/map/map-canvas.tsx";
import { Box } from "#web/ui/styled.tsx";
import { ShopMarkers } from "./shop-markers.tsx";
import { ShopPopup } from "./shop-popup.tsx";
import { useCamera } from "./use-camera.ts";

export interface CityLayersProps {
  view: MapState;
  city: City;
  /** Those that match the search, and all of the city's. Undefined while they load. */
  shops: readonly ShopSummary[] | undefined;
  allShops: readonly ShopSummary[] | undefined;
  selected: ShopSummary | undefined;
  /** Goes up each time the reader asks to see the selected shop. */
  showings: number;
  statusOf: (shop: ShopSummary) => ReactNode;
  position: Coordinates | undefined;
  /** The area that the search is limited to. */
  area: Area | null;
  onSelect: (id: string | null) => void;
  onShowDetails: (id: string) => void;
  onSearchArea: (area: Area) => void;
}

/** Everything that the city map draws over its ground. */
export function CityLayers({
  view,
  shops,
  allShops,
  position,
  ...props
}: CityLayersProps): ReactNode {
  const { t } = useTranslation("cafes");
  const { Marker } = useMapEngine();
  const selected = props.selected && shops?.includes(props.selected) ? props.selected : undefined;
  const [pressedId, setPressedId] = useState<string>();
  useCamera(view.map, {
    city: props.city,
    selected,
    pressedId,
    showings: props.showings,
    position,
    shops: shops ?? [],
    area: props.area,
  });

  const [searchedView, setSearchedView] = useState(view.area.join());
  const hasMoved = view.area.join() !== searchedView;

  return (
    <>
      {view.isPlain && allShops && <DistrictLabels view={view} shops={allShops} />}
      {shops && (
        <ShopMarkers
          view={view}
          shops={shops}
          selected={selected}
          onSelect={(id) => {
            setPressedId(id);
            props.onSelect(id);
          }}
        />
      )}
      {position && (
        <Marker {...position}>
          <Box
            role="img"
            aria-label={t("position.you")}
            width={4}
            height={4}
            bg="#2469c9"
            border="2px solid white"
            borderRadius="full"
            boxShadow="0 0 0 6px #2469c944"
          />
        </Marker>
      )}
      {selected && (
        <ShopPopup
          key={selected.id}
          shop={selected}
          takesFocus={selected.id === pressedId}
          status={props.statusOf(selected)}
          onShowDetails={() => props.onShowDetails(selected.id)}
          onClose={() => {
            view.map
              .getContainer()
              .querySelector<HTMLElement>("button[aria-expanded=true]")
              ?.focus({ preventScroll: true });
            props.onSelect(null);
          }}
        />
      )}
      {hasMoved && !selected && (
        <Button
          variant="outline"
          size="sm"
          position="absolute"
          bottom={10}
          left={3}
          zIndex={3}
          bg="surface"
          boxShadow="float"
          onClick={() => {
            setSearchedView(view.area.join());
            props.onSearchArea(view.area);
          }}
        >
          <Search />
          {t("searchArea")}
        </Button>
      )}
    </>
  );
}
