import { MapPin } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import type { CityArea } from "#server/domain/cafes/cities/cities.ts";
import type { Box, Coordinates } from "#server/domain/cafes/geo.ts";
import { type MapRef, useMapEngine } from "#web/ui/map/engine.ts";
import { MapView } from "#web/ui/map/map-view.tsx";
import { styled } from "#web/ui/styled.tsx";

interface Props extends CityArea {
  onBox: (box: Box) => void;
  onCenter: (point: Coordinates) => void;
}

const INK = "#a8341f";
const PAPER = "#fffcf6";

/** A city's box, whose corners can be dragged, and its center. */
export function AreaMap(props: Props): ReactNode {
  const { t } = useTranslation("admin");
  return (
    <MapView
      frame={{ height: "18rem", borderWidth: "1px", borderRadius: "md" }}
      label={t("cities.box")}
      center={props.coordinates}
      zoom={9}
      backdrop="ground"
      isSmall
    >
      {({ map }) => <Area map={map} {...props} />}
    </MapView>
  );
}

function Area({ map, box, coordinates, onBox, onCenter }: Props & { map: MapRef }): ReactNode {
  const { Layer, Marker, Source } = useMapEngine();
  const [west, south, east, north] = box;
  const ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];

  const showAll = useEffectEvent(() => map.fitBounds([...box], { padding: 40, animate: false }));
  useEffect(() => void showAll(), []);

  /** Dragging a corner leaves the opposite one where it is. */
  const corner = ([x, y]: [number, number], [otherX, otherY]: [number, number]): ReactNode => (
    <Marker
      longitude={x}
      latitude={y}
      draggable
      onDrag={({ lngLat: { lng, lat } }) =>
        onBox([
          Math.min(lng, otherX),
          Math.min(lat, otherY),
          Math.max(lng, otherX),
          Math.max(lat, otherY),
        ])
      }
    >
      <styled.div
        data-corner
        boxSize={6}
        bg={PAPER}
        border={`3px solid ${INK}`}
        borderRadius="full"
        cursor="move"
      />
    </Marker>
  );

  return (
    <>
      <Source type="geojson" data={{ type: "Polygon", coordinates: [ring] }}>
        <Layer type="fill" paint={{ "fill-color": INK, "fill-opacity": 0.12 }} />
        <Layer type="line" paint={{ "line-color": INK, "line-width": 2 }} />
      </Source>
      {corner([west, north], [east, south])}
      {corner([east, south], [west, north])}
      <Marker
        {...coordinates}
        anchor="bottom"
        draggable
        onDragEnd={({ lngLat }) => onCenter({ longitude: lngLat.lng, latitude: lngLat.lat })}
      >
        <styled.div color={PAPER} fontSize="2rem">
          <MapPin fill={INK} strokeWidth={1.25} />
        </styled.div>
      </Marker>
    </>
  );
}
