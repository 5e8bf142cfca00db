/** Whether the server has said that it is unavailable, and has not been well since. */
import { useSyncExternalStore } from "react";

/** The second is for a network that has asked too much, which to its readers is the same. */
const COME_BACK_LATER = [503, 429];
const CHECK_SECONDS = 5;

let isOut = false;
const listeners = new Set<() => void>();

/** The API's `fetch`, through which an outage is noticed wherever it is first met. */
export const fetchApi: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  if (COME_BACK_LATER.includes(response.status) && !isOut) {
    setOut(true);
    awaitRecovery(Number(response.headers.get("retry-after")) || CHECK_SECONDS);
  }
  return response;
};

function awaitRecovery(seconds = CHECK_SECONDS): void {
  setTimeout(() => {
    fetch("/healthz", { method: "HEAD" }).then(
      ({ ok }) => (ok ? setOut(false) : awaitRecovery()),
      () => awaitRecovery(),
    );
  }, seconds * 1000);
}

function setOut(value: boolean): void {
  isOut = value;
  for (const listener of listeners) listener();
}

export function isOutage(): boolean {
  return isOut;
}

/** Calls the listener when an outage begins and when it ends, until the returned function is called. */
export function watchOutage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOutage(): boolean {
  return useSyncExternalStore(watchOutage, isOutage, () => false);
}
