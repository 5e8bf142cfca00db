import { type ReactNode, useEffect, useEffectEvent } from "react";
import { isTrading } from "#server/domain/cafes/search/filter.ts";
import { Pin } from "#web/features/cafes/map/pins.tsx";
import { type MapRef, useMapEngine } from "#web/ui/map/engine.ts";
import type { ListItemFragment } from "#web/features/cafes/lists/lists.generated.ts";

/** The zoom buttons are on the right. */
const FIT = { padding: { top: 48, right: 80, bottom: 48, left: 48 }, maxZoom: 16 };

/** What the reader last asked the map to show. Asking again makes a new object. */
export interface Sight {
  readonly cityId: string;
  readonly itemId?: string;
}

interface Props {
  map: MapRef;
  items: readonly ListItemFragment[];
  sight: Sight;
  selectedId: string | undefined;
  onSelect: (id: string) => void;
}

/** A list's cafés on a map, with the numbers of their cards. */
export function ListPins({ map, items, sight, selectedId, onSelect }: Props): ReactNode {
  const { Marker } = useMapEngine();

  const show = useEffectEvent(() => {
    const points = items
      .filter(({ id, shop }) =>
        sight.itemId ? id === sight.itemId : shop.city.id === sight.cityId,
      )
      .map(({ shop }) => shop.coordinates);
    if (points.length === 0) return;
    const longitudes = points.map(({ longitude }) => longitude);
    const latitudes = points.map(({ latitude }) => latitude);
    const corner = (end: typeof Math.min): [number, number] => [
      end(...longitudes),
      end(...latitudes),
    ];
    map.fitBounds([corner(Math.min), corner(Math.max)], { ...FIT, animate: false });
  });
  useEffect(() => show(), [sight]);

  return items.map(({ id, shop }, index) => (
    <Marker key={id} {...shop.coordinates} style={{ zIndex: id === selectedId ? 1 : 0 }}>
      <Pin
        aria-label={`${index + 1}. ${shop.name}`}
        // The cards say the same, and are not off the edge of a map.
        tabIndex={-1}
        bg={isTrading(shop.state) ? "accent" : "muted"}
        color="onAccent"
        scale={id === selectedId ? "1.25" : undefined}
        onClick={() => onSelect(id)}
      >
        {index + 1}
      </Pin>
    </Marker>
  ));
}
