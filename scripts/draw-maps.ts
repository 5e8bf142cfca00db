/**
 * Draws the maps that need no script: the coffee belt, and a globe for each origin. The outlines are
 * Natural Earth's (public domain). Shapes have ids and no colors, so a page paints them with <use>.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { geoEqualEarth, geoGraticule, geoOrthographic, geoPath } from "d3-geo";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import atlas from "world-atlas/countries-110m.json" with { type: "json" };
import { ORIGINS } from "#server/content/origins/facts.ts";
import { ORIGIN_IDS, type OriginId } from "#server/domain/school/coffees.ts";
import { TROPIC_LATITUDE } from "#web/content/varieties/facts.ts";

const MAPS = new URL("../web/public/maps/", import.meta.url);
const BELT_LAYOUT = new URL("../web/features/varieties/belt-layout.generated.ts", import.meta.url);

/** From Hawaii to New Guinea, without the poles. */
const BELT = { width: 1200, height: 540 };
const GLOBE_SIZE = 400;

/** ISO 3166-1 numeric, by which the atlas knows a country. */
const COUNTRY_CODES: Record<OriginId, string> = {
  ethiopia: "231",
  colombia: "170",
  brazil: "076",
  kenya: "404",
  guatemala: "320",
  "costa-rica": "188",
  indonesia: "360",
};

const world = atlas as unknown as Topology<Record<"land" | "countries", GeometryCollection>>;
const land = feature(world, world.objects.land);
const countries = feature(world, world.objects.countries).features;

function outlineOf(ids: readonly OriginId[]): typeof land {
  const features = countries.filter(({ id }) => ids.some((origin) => COUNTRY_CODES[origin] === id));
  return { type: "FeatureCollection", features };
}

function writeShapes(name: string, shapes: Record<string, string | null>): void {
  const paths = Object.entries(shapes).map(([id, data]) => `<path id="${id}" d="${data ?? ""}"/>`);
  const credit = "<!-- Made with Natural Earth by scripts/draw-maps.ts. -->";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg">${credit}${paths.join("")}</svg>\n`;
  writeFileSync(new URL(`${name}.svg`, MAPS), svg);
}

function drawBelt(): void {
  const projection = geoEqualEarth()
    .scale(250)
    .translate([BELT.width * 0.51, BELT.height * 0.51])
    .clipExtent([
      [0, 0],
      [BELT.width, BELT.height],
    ]);
  const path = geoPath(projection).digits(0);
  writeShapes("belt", { land: path(land), origins: path(outlineOf(ORIGIN_IDS)) });

  const pointAt = (longitude: number, latitude: number): { x: number; y: number } => {
    const [x, y] = projection([longitude, latitude]) ?? [0, 0];
    return { x: Math.round(x), y: Math.round(y) };
  };
  const layout = {
    ...BELT,
    lines: {
      cancer: pointAt(0, TROPIC_LATITUDE).y,
      equator: pointAt(0, 0).y,
      capricorn: pointAt(0, -TROPIC_LATITUDE).y,
    },
    origins: Object.fromEntries(
      ORIGIN_IDS.map((id) => {
        const { longitude, latitude } = ORIGINS[id].coordinates;
        return [id, pointAt(longitude, latitude)];
      }),
    ),
  };
  writeFileSync(BELT_LAYOUT, `export const BELT_LAYOUT = ${JSON.stringify(layout, null, 2)};\n`);
}

/** The globe is turned so that the origin's main growing region is at its center. */
function drawGlobe(id: OriginId): void {
  const { longitude, latitude } = ORIGINS[id].coordinates;
  const projection = geoOrthographic()
    .rotate([-longitude, -latitude])
    .fitSize([GLOBE_SIZE, GLOBE_SIZE], { type: "Sphere" });
  const path = geoPath(projection).digits(1);
  const grid = geoGraticule().step([30, 30]).precision(5)();
  writeShapes(id, { grid: path(grid), land: path(land), country: path(outlineOf([id])) });
}

mkdirSync(MAPS, { recursive: true });
drawBelt();
ORIGIN_IDS.forEach(drawGlobe);
