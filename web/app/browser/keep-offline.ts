import { splitLocale } from "#server/domain/locales.ts";
import { SERVICE_WORKER_PATH, type TabReport } from "#server/domain/site/offline.ts";

/** The page's own scripts and pictures go first. */
const HEAD_START_MILLISECONDS = 3000;

/**
 * Installs the service worker, and keeps it told of this tab's release and language. Each report
 * also makes it look for a new release.
 */
export async function keepOffline(release: string): Promise<void> {
  // There is none without HTTPS, and the site then simply needs a network.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  if (import.meta.env.DEV) {
    await (await serviceWorker.getRegistration())?.unregister();
    return;
  }

  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS));
  // If this fails for want of a network, a worker from an earlier visit may still be ready.
  await serviceWorker.register(SERVICE_WORKER_PATH).catch(() => undefined);
  const registration = await serviceWorker.ready;

  let { locale } = splitLocale(location.pathname);
  function report(): void {
    ({ locale } = splitLocale(location.pathname));
    registration.active?.postMessage({ locale, release } satisfies TabReport);
  }

  report();
  new MutationObserver(() => splitLocale(location.pathname).locale !== locale && report()).observe(
    document.documentElement,
    { attributeFilter: ["lang"] },
  );
  addEventListener("online", report);
  document.addEventListener("visibilitychange", () => !document.hidden && report());
}
