import { expect, it } from "vitest";
import { describeDevice } from "#server/modules/accounts/sessions/device.ts";

it.each([
  ["(Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0", "Edge", "Windows"],
  ["(Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36", "Chrome", "Android"],
  ["(iPhone; CPU iPhone OS 17_5 like Mac OS X) CriOS/126.0 Safari/604.1", "Chrome", "iPhone"],
  ["(Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15", "Safari", "macOS"],
  ["(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "Firefox", "Linux"],
  ["(X11; CrOS x86_64 14541.0.0) Chrome/126.0.0.0 Safari/537.36", "Chrome", "ChromeOS"],
  ["(Linux; Android 14) SamsungBrowser/25.0 Chrome/121.0.0.0", "Samsung Internet", "Android"],
  ["(Windows NT 10.0) AppleWebKit/537.36 Chrome/126.0.0.0 Vivaldi/6.8", "Chrome", "Windows"],
  ["my-script/1.0 (me@example.com)", null, null],
  ["", null, null],
  ["curl/8.5.0", null, null],
])("%s is %s on %s", (userAgent, browser, system) => {
  expect(describeDevice(userAgent)).toEqual({ browser, system });
});
