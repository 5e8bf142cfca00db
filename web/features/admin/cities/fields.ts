import type { CityDetails } from "#server/domain/cafes/cities/cities.ts";
import { TEXT_LANGUAGES, type TextLanguage } from "#server/domain/cafes/details.ts";
import { toBox } from "#server/domain/cafes/geo.ts";
import { recordOf } from "#server/domain/field-table.ts";
import type { Saved } from "#web/lib/drafts/use-draft.ts";
import { coordinatesOf, type TypedPoint } from "#web/ui/map/typed-point.ts";
import type { CityRecordFragment } from "./cities.generated.ts";
import { boxOf, type TypedEdges, typedEdgesOf } from "./edge-fields.tsx";

/** The city form's values, as typed. */
export interface CityFields extends TypedPoint {
  readonly name: Readonly<Record<TextLanguage, string>>;
  readonly edges: TypedEdges;
  readonly language: string;
  readonly timezone: string;
  readonly holidayRegion: string;
  readonly isHidden: boolean;
}

export function savedOf({
  city,
  names,
  holidayRegion,
  revision,
}: CityRecordFragment): Saved<CityFields> {
  const { language, timezone, isHidden, coordinates } = city;
  const values = {
    name: recordOf(TEXT_LANGUAGES, (one) => names[one] ?? ""),
    edges: typedEdgesOf(toBox(city.box)),
    latitude: String(coordinates.latitude),
    longitude: String(coordinates.longitude),
    holidayRegion: holidayRegion ?? "",
    language,
    timezone,
    isHidden,
  };
  return { values, revision };
}

export function detailsOf({
  edges,
  latitude,
  longitude,
  holidayRegion,
  ...rest
}: CityFields): Omit<CityDetails, "countryCode"> {
  return {
    ...rest,
    box: boxOf(edges),
    coordinates: coordinatesOf({ latitude, longitude }) ?? { longitude: NaN, latitude: NaN },
    holidayRegion: holidayRegion || null,
  };
}
