import Bowser from "bowser";

/** Enough for a member to recognize a session, and too little to fingerprint them. */
export interface Device {
  readonly browser: string | null;
  readonly system: string | null;
}

const BROWSERS = ["Edge", "Opera", "Samsung Internet", "Firefox", "Chrome", "Safari"];
const SYSTEMS = ["iPhone", "iPad", "Android", "ChromeOS", "Windows", "macOS", "Linux"];

/** Any other browser is named after the best-known one that has its engine. */
const BROWSER_BY_ENGINE: Record<string, string> = { Blink: "Chrome", WebKit: "Safari" };

export function describeDevice(userAgent: string): Device {
  if (userAgent === "") return { browser: null, system: null };
  const { browser, engine, os, platform } = Bowser.parse(userAgent);
  const system = os.name === "iOS" ? platform.model : os.name?.replace("Chrome OS", "ChromeOS");
  return {
    browser:
      BROWSERS.find((name) => browser.name?.includes(name)) ??
      BROWSER_BY_ENGINE[engine.name ?? ""] ??
      null,
    system: SYSTEMS.find((name) => system?.includes(name)) ?? null,
  };
}
