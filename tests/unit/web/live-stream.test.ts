import { expect, onTestFinished, test, vi } from "vitest";
import { follow, isStreamDown } from "#web/lib/live/stream.ts";
import "#web/lib/live/connection.ts";

test("a lost connection is tried again after 1, 2 and 5 seconds, and then every 10", async () => {
  const attempts = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("fetch", () => {
    attempts.push(Date.now() / 1000);
    return Promise.reject(new TypeError("Failed to fetch"));
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  async function pass(seconds: number) {
    for (let n = 0; n < seconds; n++) {
      await vi.advanceTimersByTimeAsync(0);
      await vi.dynamicImportSettled();
      await vi.advanceTimersByTimeAsync(1000);
    }
  }

  const stop = follow({ kind: "shop", id: "a" }, () => {});
  await pass(30);
  expect(isStreamDown.get()).toBe(true);
  stop();
  await pass(20);
  expect(attempts).toEqual([0, 1, 3, 8, 18, 28]);
  expect(isStreamDown.get()).toBe(false);
});
