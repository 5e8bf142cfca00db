/** Whether the server has said that it is unavailable, and has not been well since. */
import { sharedState } from "#web/lib/shared-state.ts";
import { fetchWatched } from "./watchdog.ts";

/** The second is for a network that has asked too much, which to its readers is the same. */
const COME_BACK_LATER = [503, 429];
const CHECK_SECONDS = 5;

/** With a full disk, the server still answers reads. */
export const outage = sharedState<"unavailable" | "diskFull" | undefined>(undefined);

/** The API's `fetch`, which has a time-out, and through which an outage is noticed wherever it is first met. */
export const fetchApi: typeof fetch = async (...request) => {
  const response = await fetchWatched(...request);
  if (!COME_BACK_LATER.includes(response.status)) return response;

  const isDiskFull = (await response.clone().text()).includes('"DISK_FULL"');
  if (!outage.get()) awaitRecovery(Number(response.headers.get("retry-after")) || CHECK_SECONDS);
  outage.set(isDiskFull ? "diskFull" : "unavailable");
  return response;
};

function awaitRecovery(seconds = CHECK_SECONDS): void {
  setTimeout(() => {
    fetchWatched("/healthz", { method: "HEAD" }).then(
      ({ ok }) => (ok ? outage.set(undefined) : awaitRecovery()),
      () => awaitRecovery(),
    );
  }, seconds * 1000);
}
