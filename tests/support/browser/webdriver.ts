/** WebKit and Firefox, through WebDriver. Playwright drives only its own builds of them. */
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { onTestFinished, vi } from "vitest";
import { daemon, findProgram, reservePort } from "#tests/support/servers/daemon.ts";
import { wakeApp } from "./wake-app.ts";

const ADVICE = "`bash .ci/with-browsers npm test -- browsers` installs it.";

/** Nothing listens on the discard port, so a browser reaches no host but this one. */
const NO_NETWORK = {
  proxyType: "manual",
  httpProxy: "127.0.0.1:9",
  sslProxy: "127.0.0.1:9",
  noProxy: ["127.0.0.1"],
};

const BROWSERS = {
  WebKit: () => ({ driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } }),
  Firefox: () => ({
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: findProgram("firefox-esr", ADVICE),
        prefs: {
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          "network.dns.disablePrefetch": true,
          "network.proxy.allow_bypass": false,
          "network.proxy.failover_direct": false,
          "network.trr.mode": 5,
          "webgl.force-enabled": true,
        },
      },
    },
  }),
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

/** The browser closes when the test ends. */
export async function openBrowser(name: string, siteUrl: string) {
  const { driver, capabilities } = BROWSERS[name]();
  const port = await reservePort();
  const url = `http://127.0.0.1:${port}`;
  const server = daemon(findProgram(driver, ADVICE), [`--port=${port}`], {}, () =>
    fetch(`${url}/status`),
  );
  await server.start();
  // Not `stop`, which would wait for a browser that has outlived its driver.
  onTestFinished(() => server.signal("SIGTERM"));

  const session = await new Builder()
    .usingServer(url)
    .withCapabilities({ ...capabilities, proxy: NO_NETWORK })
    .build();
  onTestFinished(() => session.quit());
  await session.manage().window().setRect({ width: 1280, height: 1000 });
  return actionsOf(session, siteUrl);
}

/** Each action waits until its element is there and takes it. */
function actionsOf(session: WebDriver, siteUrl: string) {
  const retry = <T>(action: () => Promise<T>) =>
    vi.waitFor(action, { timeout: 20_000, interval: 100 });

  async function shown(locator: By) {
    for (const element of await session.findElements(locator)) {
      if (await element.isDisplayed()) return element;
    }
    throw new Error(`Nothing shows for ${locator}`);
  }

  const named = (name: string) => `normalize-space()="${name}" or @aria-label="${name}"`;

  return {
    async visit(path: string) {
      await session.get(siteUrl + path);
      await session.wait(() => session.executeScript(wakeApp), 20_000);
    },

    /** Presses the button or link that has one of these names. */
    press: (...names: string[]) =>
      retry(async () => {
        const path = `//*[self::button or self::a][${names.map(named).join(" or ")}]`;
        const control = await shown(By.xpath(path));
        if (!(await control.isEnabled())) throw new Error(`${names} is disabled`);
        await control.click();
      }),

    /** Replaces the text of the field that has this label. */
    fill: (label: string, text: string) =>
      retry(async () => {
        const path = `//*[self::input or self::textarea][@aria-label="${label}" or @id=//label[${named(label)}]/@for]`;
        const field = await shown(By.xpath(path));
        await field.sendKeys(Key.CONTROL, "a");
        await field.sendKeys(text);
      }),

    texts: (selector: string): Promise<string[]> =>
      session.executeScript(
        (css) => [...document.querySelectorAll(css)].map((element) => element.textContent),
        selector,
      ),

    style: (selector: string, property: string) =>
      retry(async () => (await session.findElement(By.css(selector))).getCssValue(property)),
  };
}
