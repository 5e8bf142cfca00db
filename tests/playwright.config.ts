import { defineConfig } from "@playwright/test";

const SWEEP = "e2e/sweep/*.spec.ts";
const OFFLINE = "e2e/offline/*.spec.ts";

export default defineConfig({
  testDir: "e2e",
  outputDir: "../test-results",
  globalSetup: "./support/global-setup.ts",
  // The slow kinds run apart. See scripts/test.js.
  projects: [
    { name: "e2e", testIgnore: [SWEEP, OFFLINE] },
    { name: "sweep", testMatch: SWEEP },
    { name: "offline", testMatch: OFFLINE },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    // A worker would hide requests from `page.route`. support/browser/offline.ts lets it in.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        // WebGL without a graphics card.
        "--enable-unsafe-swiftshader",
        // No test may reach a real host, whatever it forgets to mock.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
