import { setTimeout } from "node:timers/promises";
import type { Locator } from "@playwright/test";
import { DOUBLE_TAP_MILLISECONDS } from "#web/app/browser/double-taps.ts";

/**
 * A test is quicker than a person. Sooner than this after a click on the same spot, its touch would
 * be dropped as the second of a double tap.
 */
const pause = () => setTimeout(DOUBLE_TAP_MILLISECONDS + 50);

export async function tap(target: Locator) {
  await pause();
  await target.tap();
}

/** Two touches on one spot, 150 ms apart by their own clock however busy the machine is. */
export async function doubleTap(target: Locator) {
  await pause();
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const input = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await input.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
  }
  await input.detach();
}
