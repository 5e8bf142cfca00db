/**
 * Sets everything up and runs the unit tests, the API tests but for `*.slow.test.ts`, and the browser
 * tests that are tagged `@journey`. `npm test -- KIND [ARGS]` runs one kind whole, and passes the
 * rest to its runner. The kinds are the projects of tests/vitest.config.ts and tests/playwright.config.ts.
 */
import { ensureBrowser, ensureQuickBrowser } from "./browser.js";
import { binOf, run } from "./processes.js";
import { build, setUpTools } from "./setup.js";

const QUICK = ["--project=unit", "--project=api", "--exclude=**/*.slow.test.ts"];

const [kind, ...args] = process.argv.slice(2);
const isInBrowser = kind === "e2e" || kind === "sweep" || kind === "offline";

await setUpTools();
if (kind !== "unit") await build();

if (!isInBrowser) {
  const only = kind ? ["--project", kind, ...args] : QUICK;
  run(process.execPath, [binOf("vitest"), "run", "--config", "tests/vitest.config.ts", ...only]);
}

if (!kind || isInBrowser) {
  const playwright = binOf("@playwright/test", "playwright");
  const options = ["--config", "tests/playwright.config.ts", `--project=${kind ?? "e2e"}`];
  run(process.execPath, [playwright, "test", ...options, ...(kind ? args : ["--grep=@journey"])], {
    env: {
      ...process.env,
      CHROMIUM_PATH: await (kind === "offline" ? ensureBrowser() : ensureQuickBrowser()),
    },
  });
}
