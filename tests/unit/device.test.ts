import { expect, it } from "vitest";
import { describeDevice } from "#server/modules/accounts/sessions/device.ts";

it.each([
  ["(Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0", "Edge", "Windows"],
  ["(Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36", "Chrome", "Android"],
  ["(iPhone; CPU iPhone OS 17_5 like Mac OS X) CriOS/126.0 Safari/604.1", "Chrome", "iPhone"],
  ["(Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15", "Safari", "macOS"],
  ["(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "Firefox", "Linux"],
  ["curl/8.5.0", null, null],
])("%s is %s on %s", (userAgent, browser, system) => {
  expect(describeDevice(userAgent)).toEqual({ browser, system });
});
