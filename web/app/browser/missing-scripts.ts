/** Tells a script that could not be fetched from any other failure, which browsers do not. */

const failures = new Set<unknown>();
let firstPathname: string | undefined;

export function watchForMissingScripts(): void {
  firstPathname = location.pathname;
  addEventListener("vite:preloadError", ({ payload }) => failures.add(payload));
}

/**
 * Whether loading the address afresh would mend the error, as when a new release has replaced this
 * tab's scripts. Never on the page that the tab began with, which could then reload for ever.
 */
export function isMendedByReload(error: unknown): boolean {
  return failures.has(error) && location.pathname !== firstPathname;
}
