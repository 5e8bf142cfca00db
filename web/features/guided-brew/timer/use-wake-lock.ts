import { useEffect } from "react";

/** Keeps the screen on. The browser lets go whenever the page is hidden, so it asks again. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;

    function release(): void {
      void held?.then((lock) => lock?.release());
      held = undefined;
    }

    function renew(): void {
      release();
      // A device that is saving power refuses, and the timer works without.
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => undefined);
    }

    renew();
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      release();
    };
  }, [isWanted]);
}
