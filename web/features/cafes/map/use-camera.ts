import { useEffect, useEffectEvent } from "react";
import {
  type Box,
  boxAround,
  boxContains,
  type Coordinates,
  metersBetween,
} from "#server/domain/cafes/geo.ts";
import type { City } from "#web/lib/cities/city.ts";
import type { MapRef } from "#web/ui/map/engine.ts";

const STREET_ZOOM = 15;

/** The room that a popup takes around its pin. */
const POPUP_PIXELS = { side: 155, above: 270, below: 24 };

interface Subjects {
  readonly city: City;
  readonly selected: { id: string; coordinates: Coordinates } | undefined;
  /** The shop whose marker was last pressed, which is therefore in plain sight. */
  readonly pressedId: string | undefined;
  /** Counts the requests to show the selected shop, since the reader may have moved away from it. */
  readonly showings: number;
  readonly position: Coordinates | undefined;
  /** The nearest of these is shown with the position. */
  readonly shops: readonly { coordinates: Coordinates }[];
  readonly area: Box | null;
}

/** Moves the camera for what the reader asks for, and never because shops or the language change. */
export function useCamera(
  map: MapRef,
  { city, selected, pressedId, showings, position, shops, area }: Subjects,
): void {
  const showLinkedArea = useEffectEvent(() => {
    if (area) map.fitBounds([...area], { animate: false });
  });
  useEffect(() => showLinkedArea(), []);

  const showPosition = useEffectEvent(() => {
    if (!position || !boxContains(city.box, position)) return;
    const nearest = shops.reduce(
      (least, { coordinates }) => Math.min(least, metersBetween(position, coordinates)),
      Infinity,
    );
    const reach = boxAround(position, Number.isFinite(nearest) ? Math.max(nearest, 100) : 100);
    map.fitBounds([...reach], { maxZoom: STREET_ZOOM, padding: 40, linear: true });
  });
  useEffect(() => showPosition(), [position]);

  const showSelected = useEffectEvent(() => {
    if (!selected) return;
    // One that was chosen in the list may be lost in a cluster.
    const zoom = Math.max(map.getZoom(), selected.id === pressedId ? 0 : STREET_ZOOM);
    makeRoomForPopup(map, selected.coordinates, zoom);
  });
  useEffect(() => showSelected(), [selected?.id, showings]);
}

function makeRoomForPopup(map: MapRef, { longitude, latitude }: Coordinates, zoom: number): void {
  const { clientWidth: width, clientHeight: height } = map.getContainer();
  const { x, y } = map.project([longitude, latitude]);
  const { side, above, below } = POPUP_PIXELS;
  const fits = x >= side && x <= width - side && y >= above && y <= height - below;
  if (fits && zoom === map.getZoom()) return;
  map.easeTo({ center: [longitude, latitude], zoom, offset: [0, Math.max(0, above - height / 2)] });
}
