import type { MultiPolygon } from "geojson";
import type { ColorMode } from "#web/lib/color-mode.ts";
import type { MapStyle } from "#web/ui/map/engine.ts";

export const OUTLINE_SOURCE = "plain-outline";

const COLORS = {
  light: { sea: "#d5dfda", land: "#efe4d2", coast: "#bfa98a" },
  dark: { sea: "#161d1f", land: "#33271f", coast: "#5c4838" },
};

/** A style that needs nothing from the network: bare ground, or the land of an outline in a sea. */
export function plainStyle(mode: ColorMode, outline?: MultiPolygon): MapStyle {
  const { sea, land, coast } = COLORS[mode];
  const ground = (color: string) =>
    ({ id: "plain-ground", type: "background", paint: { "background-color": color } }) as const;

  if (!outline) return { version: 8, sources: {}, layers: [ground(land)] };

  const source = OUTLINE_SOURCE;
  return {
    version: 8,
    sources: { [source]: { type: "geojson", data: outline, attribution: "Natural Earth" } },
    layers: [
      ground(sea),
      { id: "plain-land", type: "fill", source, paint: { "fill-color": land } },
      { id: "plain-coast", type: "line", source, paint: { "line-color": coast } },
    ],
  };
}

/** Draws one style over another, which goes on loading its tiles underneath. */
export function stackStyles(lower: MapStyle, upper: MapStyle): MapStyle {
  return {
    ...lower,
    sources: { ...lower.sources, ...upper.sources },
    layers: [...lower.layers, ...upper.layers],
  };
}
