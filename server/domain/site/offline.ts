/** The contract between the server, the service worker and the pages. See docs/members/offline.md. */
import type { Locale } from "#server/domain/locales.ts";

export const SERVICE_WORKER_PATH = "/service-worker.js";

export function manifestPath(locale: Locale): string {
  return `/manifests/${locale}.webmanifest`;
}

/** Raise it when a worker that is already installed could not read the kit. */
export const KIT_VERSION = 1;

export function kitPath(locale: Locale): string {
  return `/offline/${locale}.json`;
}

/** All that one release needs to work in one language with no network. The same for everyone. */
export interface OfflineKit {
  readonly version: typeof KIT_VERSION;
  /** The address of the entry script, whose hash changes when any other script does. */
  readonly release: string;
  /** An HTML document with no page in it. The app starts there and renders the address it finds. */
  readonly shell: string;
  /** The pathnames that it can render. */
  readonly pages: readonly string[];
  /** What the API tells those pages' loaders, by the path and search of the request. */
  readonly answers: Readonly<Record<string, string>>;
  readonly files: readonly string[];
}

/** What a tab tells the worker, so that it keeps the tab's language and the tab's release. */
export interface TabReport {
  readonly locale: Locale;
  readonly release: string;
}
