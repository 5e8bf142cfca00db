/** Brings the caches up to date. Only what a kit lists is stored, and that is all public. */
import type { Locale } from "#server/domain/locales.ts";
import {
  KIT_VERSION,
  kitPath,
  type OfflineKit,
  type TabReport,
} from "#server/domain/site/offline.ts";
import { cacheNameOf, kept, keptReleases, latest, setLatest } from "./releases.ts";

declare const self: ServiceWorkerGlobalScope;

/** Few enough to leave the connection to the reader. */
const DOWNLOADS_AT_ONCE = 4;

let work = Promise.resolve();

/** One report at a time. What fails, for want of a network or of room, goes on at the next. */
export function keepFor(tabId: string, { locale, release }: TabReport): Promise<void> {
  work = work
    .then(() => keepKit(locale))
    .finally(() => markTab(tabId, release))
    .then(dropUnused)
    .catch(() => undefined);
  return work;
}

async function keepKit(locale: Locale): Promise<void> {
  const response = await download(kitPath(locale));
  const { version } = (await response.clone().json()) as { version: unknown };
  if (version !== KIT_VERSION) return;

  const { release, files } = (await response.clone().json()) as OfflineKit;
  const cache = await caches.open(cacheNameOf(release));
  const present = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = files.filter((path) => !present.has(path)).values();
  const takeTurns = async (): Promise<void> => {
    for (const path of missing) {
      // A file with the same hash is the same in every release.
      const earlier = isHashed(path) ? await kept(path) : undefined;
      await cache.put(path, earlier ?? (await download(path)));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, takeTurns));

  // Until here, the earlier release goes on serving.
  await cache.put(kitPath(locale), response);
  await setLatest({ release, locale });
}

export function isHashed(path: string): boolean {
  return path.startsWith("/assets/");
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path, { cache: isHashed(path) ? "default" : "no-cache" });
  if (!response.ok || response.redirected) throw new Error(`${path} could not be fetched.`);
  return response;
}

function markOf(tabId: string): string {
  return `/tabs/${tabId}`;
}

async function markTab(tabId: string, release: string): Promise<void> {
  if (!(await caches.has(cacheNameOf(release)))) return;
  await (await caches.open(cacheNameOf(release))).put(markOf(tabId), new Response());
}

/** The server has forgotten an old release's files, so they stay for as long as a tab runs it. */
async function dropUnused(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const marks = tabs.map(({ id }) => markOf(id));
  const newest = (await latest())?.release;

  for (const release of await keptReleases()) {
    const cache = await caches.open(cacheNameOf(release));
    const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
    if (release !== newest && !paths.some((path) => marks.includes(path))) {
      await caches.delete(cacheNameOf(release));
      continue;
    }
    const closed = paths.filter((path) => path.startsWith(markOf("")) && !marks.includes(path));
    await Promise.all(closed.map((path) => cache.delete(path, { ignoreVary: true })));
  }
}
