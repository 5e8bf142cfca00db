/** A browser that reaches the site through a line that can be cut, with the service worker let in. */
import type { Page } from "@playwright/test";
import { test as base, expect } from "#tests/support/browser.ts";
import { type Line, openLine } from "./line.ts";

export const test = base.extend<{ line: Line; expectsFailedRequests: undefined }>({
  line: async ({ site }, use) => {
    const line = await openLine(site.url);
    await use(line);
    line.close();
  },
  baseURL: ({ line }, use) => use(line.url),
  serviceWorkers: "allow",
  expectsFailedRequests: [
    async ({ allowConsoleErrors }, use, info) => {
      info.slow();
      allowConsoleErrors(/net::ERR_|Failed to fetch/);
      await use(undefined);
    },
    { auto: true },
  ],
});

export async function untilKept(page: Page, release = /./) {
  const latest = () => page.evaluate(async () => (await caches.match("/latest"))?.text());
  await expect.poll(async () => (await latest()) ?? "", { timeout: 90_000 }).toMatch(release);
}

/** What the browser says when it finds a network, which spares the test the wait for a retry. */
export function announceNetwork(page: Page) {
  return page.evaluate(() => dispatchEvent(new Event("online")));
}

/** The browser's local storage and the names of its databases, as text. */
export function storedIn(page: Page) {
  return page.evaluate(async () => JSON.stringify([localStorage, await indexedDB.databases()]));
}
