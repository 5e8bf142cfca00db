import { gql } from "@apollo/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { subscriptionLink } from "#web/lib/api/subscription-link.ts";

test("a lost connection is tried again after 1, 2 and 5 seconds, and then every 10", async () => {
  const attempts = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "Date"], now: 0 });
  vi.stubGlobal("fetch", () => {
    attempts.push(Date.now() / 1000);
    return Promise.reject(new TypeError("Failed to fetch"));
  });
  const query = gql("subscription { commentAdded }");
  const listening = subscriptionLink("/graphql").request({ query }).subscribe();
  onTestFinished(() => {
    listening.unsubscribe();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(attempts).toEqual([0, 1, 3, 8, 18, 28]);
});
