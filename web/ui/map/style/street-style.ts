import type { MapStyle } from "#web/ui/map/engine.ts";

/**
 * We fetch the style, not the engine: an engine that is waiting for its style does not draw, and
 * its camera does not move.
 */
export async function fetchStreetStyle(
  url: string,
  mapboxToken: string | undefined,
  signal: AbortSignal,
): Promise<MapStyle> {
  const address = new URL(url.replace("mapbox://styles/", "https://api.mapbox.com/styles/v1/"));
  if (mapboxToken && url.startsWith("mapbox:"))
    address.searchParams.set("access_token", mapboxToken);

  const response = await fetch(address, { signal });
  const style = response.ok ? ((await response.json()) as Partial<MapStyle>) : {};
  if (!style.layers) throw new Error(`${url} gave no style (status ${response.status})`);
  return style as MapStyle;
}
