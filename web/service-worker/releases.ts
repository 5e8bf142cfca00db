/**
 * What is kept, and where. A release has a cache of its own, with its files, a kit for each
 * language whose files have all arrived, and a mark for each tab that runs it.
 */
import { type Locale, LOCALES } from "#server/domain/locales.ts";
import { kitPath, type TabReport } from "#server/domain/site/offline.ts";

const INDEX = "beanbelt.v1.index";
const RELEASE = "beanbelt.v1.release:";
const LATEST = "/latest";

export function cacheNameOf(release: string): string {
  return RELEASE + release;
}

export async function keptReleases(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(RELEASE)).map((name) => name.slice(RELEASE.length));
}

/** The newest release that is whole, and the language that was last read in it. */
export async function latest(): Promise<TabReport | undefined> {
  const stored = await caches.match(LATEST, { cacheName: INDEX });
  return (await stored?.json()) as TabReport | undefined;
}

export async function setLatest(value: TabReport): Promise<void> {
  await (await caches.open(INDEX)).put(LATEST, new Response(JSON.stringify(value)));
}

/** From the given release, or else from any. */
export function kept(path: string, release?: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: release && cacheNameOf(release), ignoreVary: true });
}

export function keptKit(release: string, locale: Locale): Promise<Response | undefined> {
  return kept(kitPath(locale), release);
}

/** Those of the newest release come first. */
export async function keptKits(): Promise<Response[]> {
  const releases = (await keptReleases()).reverse();
  const kits = releases.flatMap((release) => LOCALES.map((locale) => keptKit(release, locale)));
  return (await Promise.all(kits)).filter((kit) => kit !== undefined);
}
