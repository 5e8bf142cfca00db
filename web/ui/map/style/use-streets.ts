import { useEffect, useReducer } from "react";
import { useColorMode } from "#web/lib/color-mode.ts";
import { useSettings } from "#web/lib/settings.ts";
import {
  FIRST_ATTEMPT,
  nextStreets,
  retryDelay,
  type Streets,
  type StreetsEvent,
} from "./streets.ts";
import { fetchStreetStyle } from "./street-style.ts";

/** How long the streets may take before the map says that it is without them. They go on loading. */
const PATIENCE_MILLISECONDS = 8000;

/** Fetches the configured style, and starts again for as long as no street has been drawn. */
export function useStreets(): [Streets, (event: StreetsEvent) => void] {
  const { styleUrls, mapboxToken } = useSettings().map;
  const url = styleUrls[useColorMode()];
  const [streets, report] = useReducer(nextStreets, FIRST_ATTEMPT);
  const { status, attempt } = streets;

  useEffect(() => {
    const request = new AbortController();
    fetchStreetStyle(url, mapboxToken, request.signal).then(
      (style) => report({ type: "fetched", style }),
      (error: unknown) => {
        if (request.signal.aborted) return;
        console.warn("The map could not load its style.", error);
        report({ type: "unfetched" });
      },
    );
    return () => request.abort();
  }, [url, mapboxToken, attempt]);

  useEffect(() => {
    if (status !== "loading") return undefined;
    const timer = setTimeout(() => report({ type: "late" }), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [status]);

  const delay = retryDelay(streets);
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setTimeout(() => report({ type: "retry" }), delay);
    return () => clearTimeout(timer);
  }, [delay, attempt]);

  useEffect(() => {
    const reconnected = (): void => report({ type: "online" });
    addEventListener("online", reconnected);
    return () => removeEventListener("online", reconnected);
  }, []);

  return [streets, report];
}
