import { MapPin } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { boxContains, type Coordinates } from "#server/domain/cafes/geo.ts";
import type { City } from "#web/lib/cities/city.ts";
import { Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { Box } from "#web/ui/styled.tsx";
import { CityDistricts } from "./city-districts.tsx";
import { type MapRef, useMapEngine } from "./engine.ts";
import { MapView } from "./map-view.tsx";
import { coordinatesOf, parseDegrees, splitPair, type TypedPoint } from "./typed-point.ts";

interface Props {
  city: City;
  value: TypedPoint;
  onChange: (change: Partial<TypedPoint>) => void;
  /** Where the camera starts. The whole city when omitted. */
  zoom?: number;
  /** The form was sent without a usable point. */
  isRefused?: boolean;
  /** Other markers. */
  children?: ReactNode;
}

/** A pin to drop and two numbers to type, each following the other. Needs the `cafes` strings. */
export function PlacePicker({
  city,
  value: typed,
  onChange,
  zoom = 12,
  isRefused,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const point = coordinatesOf(typed);
  const isInside = point !== undefined && boxContains(city.box, point);

  const drop = ({ longitude, latitude }: Coordinates): void =>
    onChange({ longitude: longitude.toFixed(6), latitude: latitude.toFixed(6) });

  function errorOf(text: string): string | undefined {
    if (/^-?$/.test(text.trim())) return isRefused ? t("common:fieldErrors.REQUIRED") : undefined;
    if (parseDegrees(text) === undefined && !splitPair(text))
      return t("common:fieldErrors.INVALID_NUMBER");
    return isRefused && point && !isInside ? t("common:fieldErrors.OUTSIDE_CITY") : undefined;
  }

  const field = (name: "latitude" | "longitude"): ReactNode => (
    <TextField
      label={t(`suggest.${name}`)}
      placeholder={String(city.coordinates[name])}
      autoComplete="off"
      value={typed[name]}
      error={errorOf(typed[name])}
      onChange={({ target: { value } }) => {
        // A pair that is typed key by key is not whole until the field is left.
        const isPasted = value.length > typed[name].length + 1;
        onChange((isPasted ? splitPair(value) : undefined) ?? { [name]: value });
      }}
      onBlur={({ target: { value } }) => onChange(splitPair(value) ?? { [name]: value })}
    />
  );

  return (
    <Fieldset
      label={t("suggest.place")}
      error={point && !isInside ? t("suggest.outside", { city: city.name }) : undefined}
    >
      <MapView
        frame={{ height: "15rem", borderWidth: "1px", borderRadius: "md" }}
        label={t("suggest.place")}
        center={isInside ? point : city.coordinates}
        zoom={zoom}
        backdrop="ground"
        isSmall
        onClick={drop}
      >
        {(view) => (
          <>
            {view.isPlain && <CityDistricts view={view} cityId={city.id} />}
            {children}
            {isInside && <DroppedPin map={view.map} {...point} onMove={drop} />}
          </>
        )}
      </MapView>
      <Box display="grid" gridTemplateColumns="1fr 1fr" gap={3} marginTop={2}>
        {field("latitude")}
        {field("longitude")}
      </Box>
    </Fieldset>
  );
}

interface PinProps extends Coordinates {
  map: MapRef;
  onMove: (point: Coordinates) => void;
}

function DroppedPin({ map, longitude, latitude, onMove }: PinProps): ReactNode {
  const { Marker } = useMapEngine();

  useEffect(() => {
    if (!map.getBounds().contains([longitude, latitude]))
      map.easeTo({ center: [longitude, latitude] });
  }, [map, longitude, latitude]);

  return (
    <Marker
      longitude={longitude}
      latitude={latitude}
      anchor="bottom"
      draggable
      onDragEnd={({ lngLat }) => onMove({ longitude: lngLat.lng, latitude: lngLat.lat })}
    >
      <Box color="#fffcf6" fontSize="2rem">
        <MapPin fill="#a8341f" strokeWidth={1.25} />
      </Box>
    </Marker>
  );
}
