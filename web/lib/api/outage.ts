/** Whether the server has said that it is unavailable, and has not been well since. */
import { useSyncExternalStore } from "react";

/** The second is for a network that has asked too much, which to its readers is the same. */
const COME_BACK_LATER = [503, 429];
const CHECK_SECONDS = 5;

/** With a full disk, the server still answers reads. */
type Outage = "unavailable" | "diskFull";

let outage: Outage | undefined;
const listeners = new Set<() => void>();

/** The API's `fetch`, through which an outage is noticed wherever it is first met. */
export const fetchApi: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  if (!COME_BACK_LATER.includes(response.status)) return response;

  const isDiskFull = (await response.clone().text()).includes('"DISK_FULL"');
  if (!outage) awaitRecovery(Number(response.headers.get("retry-after")) || CHECK_SECONDS);
  setOutage(isDiskFull ? "diskFull" : "unavailable");
  return response;
};

function awaitRecovery(seconds = CHECK_SECONDS): void {
  setTimeout(() => {
    fetch("/healthz", { method: "HEAD" }).then(
      ({ ok }) => (ok ? setOutage(undefined) : awaitRecovery()),
      () => awaitRecovery(),
    );
  }, seconds * 1000);
}

function setOutage(value: Outage | undefined): void {
  if (value === outage) return;
  outage = value;
  for (const listener of listeners) listener();
}

export function isOutage(): boolean {
  return outage !== undefined;
}

/** Calls the listener when an outage begins and when it ends, until the returned function is called. */
export function watchOutage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOutage(): Outage | undefined {
  return useSyncExternalStore(
    watchOutage,
    () => outage,
    () => undefined,
  );
}
