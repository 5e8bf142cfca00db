import { useEffect } from "react";

/**
 * Keeps the screen on. The browser lets go whenever the page is hidden, and WebKit refuses until
 * there has been a tap, so it asks again after either.
 */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let held = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    const listening = new AbortController();

    function renew(): void {
      held = held.then((lock) =>
        lock?.released === false || document.hidden
          ? lock
          : // A device that is saving power refuses, and the timer works without.
            navigator.wakeLock.request("screen").catch(() => undefined),
      );
    }

    renew();
    document.addEventListener("visibilitychange", renew, { signal: listening.signal });
    document.addEventListener("click", renew, { signal: listening.signal });
    return () => {
      listening.abort();
      void held.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
