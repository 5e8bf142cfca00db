import { type ReactNode, useMemo } from "react";
import { boxContains, type Coordinates } from "#server/domain/cafes/geo.ts";
import { styled } from "#web/ui/styled.tsx";
import { useMapEngine } from "./engine.ts";
import type { MapState } from "./map-canvas.tsx";

/** The room that a label needs to itself. */
const LABEL_PIXELS = { width: 120, height: 44 };

interface Shop {
  readonly district: string | null;
  readonly coordinates: Coordinates;
}

interface District extends Coordinates {
  readonly name: string;
}

/** On plain ground, each district's name in the midst of its shops gives the reader their bearings. */
export function DistrictLabels({
  view,
  shops,
}: {
  view: MapState;
  shops: readonly Shop[];
}): ReactNode {
  const { Marker } = useMapEngine();
  const districts = useMemo(() => districtsOf(shops), [shops]);

  const placed: { district: District; x: number; y: number }[] = [];
  for (const district of districts.filter((each) => boxContains(view.area, each))) {
    const { x, y } = view.map.project([district.longitude, district.latitude]);
    const isCrowded = placed.some(
      (other) =>
        Math.abs(other.x - x) < LABEL_PIXELS.width && Math.abs(other.y - y) < LABEL_PIXELS.height,
    );
    if (!isCrowded) placed.push({ district, x, y });
  }

  return placed.map(({ district: { name, ...point } }) => (
    <Marker key={name} {...point} anchor="top" offset={[0, 20]} style={{ pointerEvents: "none" }}>
      <styled.span textStyle="eyebrow" fontSize=".6875rem" color="muted" whiteSpace="nowrap">
        {name}
      </styled.span>
    </Marker>
  ));
}

/** Those with the most shops first. */
function districtsOf(shops: readonly Shop[]): District[] {
  const sums = new Map<string, Coordinates & { count: number }>();
  for (const { district, coordinates } of shops) {
    if (district === null) continue;
    const { longitude = 0, latitude = 0, count = 0 } = sums.get(district) ?? {};
    sums.set(district, {
      longitude: longitude + coordinates.longitude,
      latitude: latitude + coordinates.latitude,
      count: count + 1,
    });
  }
  return [...sums]
    .sort(([, a], [, b]) => b.count - a.count)
    .map(([name, sum]) => ({
      name,
      longitude: sum.longitude / sum.count,
      latitude: sum.latitude / sum.count,
    }));
}
