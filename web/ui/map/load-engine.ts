import type { MapEngine } from "./engine.ts";

/** mapbox-gl's license needs a token. Each engine is a megabyte, so only the one in use is fetched. */
export async function loadEngine(mapboxToken: string | undefined): Promise<MapEngine> {
  // This keeps both engines out of the server's bundle.
  if (import.meta.env.SSR) throw new Error("Maps are drawn in the browser");
  return mapboxToken
    ? (await import("./mapbox-engine.ts")).mapboxEngine(mapboxToken)
    : (await import("./maplibre-engine.ts")).maplibreEngine();
}

export function hasWebGl(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
