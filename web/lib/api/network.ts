/** `navigator.onLine` is true in a tunnel and behind a hotel's login page, so we ask the server. */
import { useEffect, useState } from "react";

const TIMEOUT_MILLISECONDS = 8000;
const FIRST_RETRY_MILLISECONDS = 2000;
const LONGEST_RETRY_MILLISECONDS = 30_000;

/** What a proxy says when it cannot reach the server. A 503 is the server's own: see outage.ts. */
const NO_SERVER = [502, 504];

export async function isReachable(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    return !NO_SERVER.includes((await fetch("/healthz", { method: "HEAD", signal })).status);
  } catch {
    return false;
  }
}

/**
 * Tries until `attempt` gives true or the signal aborts: less and less often, but at once when the
 * network or the reader comes back.
 */
export async function keepTrying(
  attempt: () => Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  let wait = FIRST_RETRY_MILLISECONDS;
  while (!signal.aborted && !(await attempt())) {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { signal: waiting.signal });
      document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
    });
    waiting.abort();
    wait = Math.min(wait * 2, LONGEST_RETRY_MILLISECONDS);
  }
}

/** "back" is for a server that did not answer at first and does now. */
export type Connection = "checking" | "online" | "offline" | "back";

/** For a view of a failure: whether the network is to blame, and when that has passed. */
export function useConnection(): Connection {
  const [connection, setConnection] = useState<Connection>("checking");

  useEffect(() => {
    const mounted = new AbortController();
    void keepTrying(async () => {
      const isUp = await isReachable();
      if (mounted.signal.aborted) return true;
      setConnection((old) => (!isUp ? "offline" : old === "offline" ? "back" : "online"));
      return isUp;
    }, mounted.signal);
    return () => mounted.abort();
  }, []);

  return connection;
}
