/** The service worker. It names no release, so it changes only when its own code does. */
import type { TabReport } from "#server/domain/site/offline.ts";
import { keepFor } from "./keeping.ts";
import { responseTo } from "./responses.ts";

declare const self: ServiceWorkerGlobalScope;

// Any version of it can serve the tabs of any release, so a new one has nothing to wait for.
self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { source } = event;
  if (source instanceof Client) event.waitUntil(keepFor(source.id, event.data as TabReport));
});

self.addEventListener("fetch", (event) => {
  const response = responseTo(event.request);
  if (response) event.respondWith(response);
});
