import type { useQuery } from "@apollo/client/react";
import { useEffect } from "react";

/** Polls a query while its own answer shows work under way, which `pollInterval` cannot know. */
export function usePolling(
  { startPolling, stopPolling }: Pick<useQuery.Result, "startPolling" | "stopPolling">,
  milliseconds: number,
  isUnderWay: boolean,
): void {
  useEffect(() => {
    if (!isUnderWay) return undefined;
    startPolling(milliseconds);
    return stopPolling;
  }, [isUnderWay, milliseconds, startPolling, stopPolling]);
}
