import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { type MapRef, useMapEngine } from "#web/ui/map/engine.ts";
import { styled } from "#web/ui/styled.tsx";
import type { MappedOriginFragment } from "./home-origins.generated.ts";
import { OriginCard } from "./origin-card.tsx";
import { OriginPin } from "./origin-pin.tsx";

const POPUP_VARIETIES = 2;
/** Room for a pin between an origin and the map's edge. */
const MARGIN_PIXELS = 32;

interface Props {
  map: MapRef;
  origins: readonly MappedOriginFragment[];
  /** The origin that a finger chose. It stays shown, since a finger cannot hover. */
  tappedId: string | undefined;
  onTap: (id: string | undefined) => void;
}

export function OriginMarkers({ map, origins, tappedId, onTap }: Props): ReactNode {
  const { t } = useTranslation("origins");
  const { Marker, Popup } = useMapEngine();
  const [pointedId, setPointedId] = useState<string>();
  const shown = origins.find(({ id }) => id === (pointedId ?? tappedId));

  const width = map.getContainer().clientWidth;
  useEffect(() => showAll(map, origins), [map, origins, width]);

  useEffect(() => {
    function dismiss({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      setPointedId(undefined);
      onTap(undefined);
    }
    addEventListener("keydown", dismiss);
    return () => removeEventListener("keydown", dismiss);
  }, [onTap]);

  return (
    <>
      {origins.map((origin) => (
        <Marker key={origin.id} {...origin.coordinates}>
          <OriginPin
            origin={origin}
            isShown={origin === shown}
            onPoint={(isPointed) => setPointedId(isPointed ? origin.id : undefined)}
            onKeyboardFocus={() => showAll(map, origins)}
            onTap={() => onTap(origin.id)}
          />
        </Marker>
      ))}
      {/* On a small map the popup would hide the next pin from a finger, so a tap has none. */}
      {shown && shown.id === pointedId && (
        <Popup
          key={shown.id}
          {...shown.coordinates}
          offset={48}
          closeButton={false}
          closeOnClick={false}
          focusAfterOpen={false}
          maxWidth="min(15rem, 45vw)"
          className="passive"
        >
          <div role="tooltip">
            <styled.p textStyle="subheading">{shown.country}</styled.p>
            <styled.p color="muted" lineHeight="1.3">
              {shown.varieties.slice(0, POPUP_VARIETIES).join(t("separator"))}
              {shown.varieties.length > POPUP_VARIETIES && "…"}
            </styled.p>
          </div>
        </Popup>
      )}
      {shown && <OriginCard origin={shown} hasLink={shown.id === tappedId} />}
    </>
  );
}

/** Moves the camera only when an origin is out of its sight, as most are on a phone. */
function showAll(map: MapRef, origins: readonly MappedOriginFragment[]): void {
  const bounds = map.getBounds();
  const longitudes = origins.map(({ coordinates }) => coordinates.longitude);
  const latitudes = origins.map(({ coordinates }) => coordinates.latitude);
  const southWest: [number, number] = [Math.min(...longitudes), Math.min(...latitudes)];
  const northEast: [number, number] = [Math.max(...longitudes), Math.max(...latitudes)];
  if (bounds.contains(southWest) && bounds.contains(northEast)) return;
  map.fitBounds([southWest, northEast], { padding: MARGIN_PIXELS, animate: false });
}
