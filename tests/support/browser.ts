/** The `test` and `expect` of every browser test. */
import {
  type BrowserContext,
  expect,
  type Locator,
  type Page,
  type Request,
  test as base,
} from "@playwright/test";
import { SignOutDocument } from "#tests/operations/accounts.generated.ts";
import { unsupportedCss } from "./browser/compat-css.ts";
import { wakeApp } from "./browser/wake-app.ts";
import { openSite, type Site } from "./site.ts";

export { expect };

export const PHONE = { width: 360, height: 740 };

/** Answered by `watch`, so it needs no server. */
export const STYLE_URL = "http://tiles.test/style.json";
const STYLE = {
  version: 8,
  sources: {},
  layers: [{ id: "ground", type: "background", paint: { "background-color": "#dde" } }],
};

/** Serves the map's style, and gathers the errors of a context's pages, and their too new styles. */
async function watch(context: BrowserContext, errors: string[]) {
  await context.route(STYLE_URL, (route) => route.fulfill({ json: STYLE }));
  context.on(
    "request",
    (request) => request.url().endsWith("?live") || noteTraffic(context, request, true),
  );
  context.on("requestfinished", (request) => noteTraffic(context, request, false));
  context.on("requestfailed", (request) => noteTraffic(context, request, false));
  context.on("weberror", (event) => errors.push(event.error().message));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
  });
  await context.exposeFunction("checkStyles", (css: string) => {
    for (const feature of unsupportedCss(css)) errors.push(`A supported browser lacks ${feature}`);
  });
  await context.addInitScript(reportStyles);
}

const traffic = new WeakMap<BrowserContext, { open: Set<Request>; at: number }>();

function noteTraffic(context: BrowserContext, request: Request, isOpen: boolean) {
  if (request.serviceWorker()) return;
  const isNewPage = isOpen && request.isNavigationRequest();
  const open = (!isNewPage && traffic.get(context)?.open) || new Set();
  open[isOpen ? "add" : "delete"](request);
  traffic.set(context, { open, at: Date.now() });
}

/** Playwright's "networkidle", which a member's page never reaches because of its event stream. */
export async function untilQuiet(page: Page) {
  function noise() {
    const { open, at } = traffic.get(page.context());
    if (open.size > 0) return [...open].map((request) => request.url());
    return Date.now() - at > 500 ? [] : ["a request that has just ended"];
  }
  await expect.poll(noise, { intervals: [100], timeout: 30_000 }).toEqual([]);
}

/** Runs in the page. Styles are made as it renders, so no built file holds them. */
function reportStyles() {
  // A mail's preview is a sandboxed frame, where a listener would be reported as a blocked script.
  if (window !== top) return;
  const rules = [];
  const { insertRule } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.insertRule = function (rule, index) {
    if (rules.push(rule) === 1) queueMicrotask(() => window.checkStyles(rules.splice(0).join("")));
    return insertRule.call(this, rule, index);
  };
  addEventListener("DOMContentLoaded", () => {
    const sheets = [...document.querySelectorAll("style")].map((style) => style.textContent);
    const inline = [...document.querySelectorAll("[style]")].map(
      (element) => `*{${element.getAttribute("style")}}`,
    );
    if (document.querySelector("style[data-names]"))
      window.checkStyles([...sheets, ...inline].join(""));
  });
}

export const test = base.extend<
  { allowConsoleErrors: (pattern: RegExp) => void; newPage: (options?: object) => Promise<Page> },
  { site: Site }
>({
  /** One server for all of a worker's tests, with the starter catalogue. */
  site: [
    async ({}, use) => {
      const site = await openSite({ STARTER_CATALOGUE: "on", MAP_STYLE_URL: STYLE_URL });
      await use(site);
      await site.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** A console error or an uncaught exception fails the test, unless the test expects it. */
  allowConsoleErrors: [
    async ({ context }, use) => {
      const allowed: RegExp[] = [];
      await watch(context, errorsOf(base.info()));
      await use((pattern) => allowed.push(pattern));
      const unexpected = errorsOf(base.info()).filter((text) => !allowed.some((p) => p.test(text)));
      expect(unexpected).toEqual([]);
    },
    { auto: true },
  ],

  /** A page in another browser, with its own cookies. */
  newPage: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watch(context, errorsOf(base.info()));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

const errorsByTest = new WeakMap<object, string[]>();

export function errorsOf(info: object) {
  if (!errorsByTest.has(info)) errorsByTest.set(info, []);
  return errorsByTest.get(info);
}

/** Opens a page and waits until its controls respond. */
export async function visit(page: Page, address: string) {
  const response = await page.goto(address);
  await hydrated(page);
  return response;
}

export async function reload(page: Page) {
  await page.reload();
  await hydrated(page);
}

export async function hydrated(page: Page) {
  await page.waitForFunction(wakeApp, null, { polling: 20 });
}

/** Waits until no part of the page is loading, but for a map, which waits to be scrolled to. */
export function loaded(page: Page) {
  return page.waitForFunction(() =>
    [...document.querySelectorAll("[role=status]:has(> .lucide-loader-circle)")].every(
      (spinner) => getComputedStyle(spinner).position === "absolute",
    ),
  );
}

/** Signs the page's browser in as a new member, without going through the form. */
export async function signIn(page: Page, site: Site, fullName?: string | null) {
  const member = await site.member(fullName);
  const [name, value] = member.jar.cookie.split("=");
  await page.context().addCookies([{ name, value, url: site.url }]);
  return member;
}

/** Ends a session behind the page's back, once no request of the page could find that out. */
export async function endSession(page: Page, member) {
  await untilQuiet(page);
  await member.run(SignOutDocument);
}

export function button(within: Page | Locator, name: string) {
  return within.getByRole("button", { name, exact: true });
}

export function field(within: Page | Locator, label: string) {
  return within.getByLabel(label, { exact: true });
}

export function toast(page: Page) {
  return page.locator("[data-toasts]");
}

/** The light theme's colors for what is right and what is wrong. */
export const GREEN = "rgb(44, 97, 53)";
export const RED = "rgb(163, 29, 36)";

export function expectErrorToast(page: Page, text: string) {
  return expect(toast(page).locator("> *").filter({ hasText: text })).toHaveCSS(
    "border-color",
    RED,
  );
}
