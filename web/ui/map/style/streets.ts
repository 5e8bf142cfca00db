import type { MapStyle } from "#web/ui/map/engine.ts";

const FIRST_RETRY_MILLISECONDS = 5000;
const LONGEST_WAIT_MILLISECONDS = 60_000;

/** How far the street map has come. */
export interface Streets {
  /** `plain` from when the streets are late or have failed until one of their tiles arrives. */
  readonly status: "loading" | "plain" | "tiles";
  readonly attempt: number;
  /** These two are of the present attempt. */
  readonly style?: MapStyle;
  readonly hasError: boolean;
}

export type StreetsEvent =
  | { type: "fetched"; style: MapStyle }
  | { type: "unfetched" | "tile" | "idle" | "error" | "late" | "retry" | "online" };

export const FIRST_ATTEMPT: Streets = { status: "loading", attempt: 0, hasError: false };

export function nextStreets(streets: Streets, event: StreetsEvent): Streets {
  const { status, attempt, style, hasError } = streets;
  const drawn: Streets = style && status !== "tiles" ? { ...streets, status: "tiles" } : streets;
  // Going without the style in between makes the engine forget the tiles that failed.
  const again: Streets = {
    status: status === "tiles" ? "loading" : status,
    attempt: attempt + 1,
    hasError: false,
  };

  switch (event.type) {
    case "fetched":
      return { ...streets, style: event.style };
    case "unfetched":
      return { status: "plain", attempt, hasError: true };
    case "tile":
      return drawn;
    // A style need not have any tiles.
    case "idle":
      return hasError ? streets : drawn;
    // Among streets that are drawn, one bad tile or icon says little.
    case "error":
      return { ...streets, hasError: true, status: status === "tiles" ? "tiles" : "plain" };
    case "late":
      return { ...streets, status: "plain" };
    case "retry":
      return again;
    case "online":
      return hasError || status === "plain" ? again : streets;
  }
}

/** When to start again, if at all. An attempt that is only slow is given the longest time. */
export function retryDelay({ status, attempt, hasError }: Streets): number | undefined {
  if (status !== "plain") return undefined;
  const backoff = hasError ? FIRST_RETRY_MILLISECONDS * 2 ** attempt : Infinity;
  return Math.min(backoff, LONGEST_WAIT_MILLISECONDS);
}
