import type { MultiPolygon, Position } from "geojson";
import { merge } from "topojson-client";
import type { GeometryCollection, MultiPolygon as Area, Topology } from "topojson-specification";
import land from "world-atlas/land-110m.json";

/** The continents, from Natural Earth (public domain). */
export function worldOutline(): MultiPolygon {
  const topology = land as unknown as Topology<{ land: GeometryCollection }>;
  const { coordinates } = merge(topology, topology.objects.land.geometries as Area[]);
  return {
    type: "MultiPolygon",
    // Antarctica circles the pole, so it cannot be unwrapped; no coffee is lost with it.
    coordinates: coordinates
      .filter(([ring]) => ring?.some(([, latitude = 0]) => latitude > -60))
      .map((polygon) => polygon.map(unwrap).map(recenter)),
  };
}

/** A flat map would draw a ring that crosses the antimeridian as a smear across the world. */
function unwrap(ring: Position[]): Position[] {
  let previous = ring[0]?.[0] ?? 0;
  return ring.map(([longitude = 0, latitude = 0]) => {
    previous = longitude + 360 * Math.round((previous - longitude) / 360);
    return [previous, latitude];
  });
}

/** Unwrapping can leave Eurasia a world away from the Caspian, and a hole must be inside its land. */
function recenter(ring: Position[]): Position[] {
  const longitudes = ring.map(([longitude = 0]) => longitude);
  const middle = (Math.min(...longitudes) + Math.max(...longitudes)) / 2;
  const shift = 360 * Math.round(middle / 360);
  return ring.map(([longitude = 0, latitude = 0]) => [longitude - shift, latitude]);
}
