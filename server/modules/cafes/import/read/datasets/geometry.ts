import { pointOnFeature } from "@turf/point-on-feature";
import { z } from "zod";
import type { Coordinates } from "#server/domain/cafes/geo.ts";

const degrees = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);
const position = z.tuple([degrees, degrees], z.unknown()).transform(([x, y]) => [x, y]);
const line = z.array(position).min(1);
const polygon = z.array(line).min(1);

const geometrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Point"), coordinates: position }),
  z.object({ type: z.literal("MultiPoint"), coordinates: line }),
  z.object({ type: z.literal("LineString"), coordinates: line }),
  z.object({ type: z.literal("MultiLineString"), coordinates: polygon }),
  z.object({ type: z.literal("Polygon"), coordinates: polygon }),
  z.object({ type: z.literal("MultiPolygon"), coordinates: z.array(polygon).min(1) }),
]);
const collectionSchema = z.object({ geometries: z.array(z.unknown()) });

const latLon = z.object({ lat: degrees, lon: degrees });
const boundsSchema = z.object({
  minlat: degrees,
  minlon: degrees,
  maxlat: degrees,
  maxlon: degrees,
});

/** A point on a GeoJSON geometry. The mere center of an L-shaped building may lie outside it. */
export function pointOfGeometry(value: unknown): Coordinates | undefined {
  const geometry =
    geometrySchema.safeParse(value).data ??
    geometrySchema.safeParse(collectionSchema.safeParse(value).data?.geometries[0]).data;
  if (geometry === undefined) return undefined;
  try {
    const point = geometry.type === "Point" ? geometry : pointOnFeature(geometry).geometry;
    const [longitude, latitude] = point.coordinates;
    return longitude === undefined || latitude === undefined ? undefined : { longitude, latitude };
  } catch {
    return undefined; // Turf refuses rings that do not close.
  }
}

/** Where an Overpass element is, after `out`, `out center`, `out geom` or `out bb`. */
export function pointOfElement(element: Record<string, unknown>): Coordinates | undefined {
  const point = latLon.safeParse(element.center ?? element).data;
  if (point) return { longitude: point.lon, latitude: point.lat };

  const outline = latLon.array().safeParse(element.geometry).data ?? [];
  const ring = outline.map(({ lon, lat }) => [lon, lat]);
  const onOutline =
    pointOfGeometry({ type: "Polygon", coordinates: [ring] }) ??
    pointOfGeometry({ type: "LineString", coordinates: ring });
  if (onOutline) return onOutline;

  const box = boundsSchema.safeParse(element.bounds).data;
  return (
    box && { longitude: (box.minlon + box.maxlon) / 2, latitude: (box.minlat + box.maxlat) / 2 }
  );
}
