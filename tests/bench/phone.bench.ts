/** The pages of every day on a cheap phone: Lighthouse's verdict, and how soon a tap is answered. */
import { button, hydrated, PHONE } from "#tests/support/browser.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { importInto } from "#tests/support/diary/files.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { share } from "#tests/support/community/shared-recipes.ts";
import { openSite } from "#tests/support/site.ts";
import { madeUpCity } from "#tests/support/cafes/made-up-city.ts";
import { paths } from "#web/lib/paths.ts";
import { launchBrowser } from "./support/browser.ts";
import { audit, DEBUGGING } from "./support/lighthouse.ts";
import { madeUpDiary } from "./support/made-up-diary.ts";
import { atMost, percentile } from "./support/measure.ts";

const SHOPS = 1000;
const ENTRIES = 1000;
const SLOWDOWN = 4;
const ROUNDS = 5;
const TARGETS = { performance: 85 };

export async function* run() {
  const site = await openSite();
  const browser = await launchBrowser(DEBUGGING);
  try {
    await site.importShops("paris", madeUpCity("paris", SHOPS));
    const [shop] = Object.values(await shopsByName(site.visitor(), "paris"));
    const member = await diarist(site);
    await importInto(member, await madeUpDiary(ENTRIES));

    const pages = {
      "the map": paths.map("paris"),
      "a café": paths.shop(shop.id),
      "a shared recipe": paths.sharedRecipe(await share(member)),
    };
    for (const [name, path] of Object.entries(pages)) yield* audit(name, site.url + path, TARGETS);
    // A member who comes back, and so has their copy of the diary.
    const asMember = {
      extraHeaders: { Cookie: member.jar.cookie },
      clearStorageTypes: ["service_workers"],
    };
    yield* audit("Today", site.url, TARGETS, asMember);

    for (const [name, flow] of Object.entries(FLOWS)) {
      yield* taps(browser, site.url, member, name, flow);
    }
  } finally {
    await browser.close();
    await site.close();
  }
}

const FLOWS = {
  "the map": {
    path: paths.map("paris"),
    steps: (page) => ({
      "opening the filters": page.getByRole("search").locator("summary"),
      "adding a filter": page.getByRole("checkbox", { name: "Wi-Fi" }),
      "removing it": page.getByRole("checkbox", { name: "Wi-Fi" }),
      "closing the filters": page.getByRole("search").locator("summary"),
      "showing a café on the map": page.getByRole("button", { name: "Show on map" }).first(),
    }),
  },
  "the diary": {
    path: paths.diary,
    steps: (page) => ({
      "opening the form": button(page, "Add an entry"),
      "unfolding a part": page.getByRole("form").locator("summary").first(),
      "giving stars": button(page, "4 stars out of 5").first(),
      "leaving the form": button(page, "Cancel"),
      "opening an entry": button(page, `Shot ${ENTRIES - 1}`),
      "editing it": button(page, "Edit"),
    }),
  },
  "the timer": {
    path: paths.guidedBrew("pour-over"),
    steps: (page) => ({
      starting: button(page, "Start the timer"),
      pausing: button(page, "Pause"),
      resuming: button(page, "Resume"),
      skipping: button(page, "Skip"),
    }),
  },
};

/** Each round is a new browser's, so that every tap is the first of its kind. */
async function* taps(browser, url, member, name, { path, steps }) {
  const times = {};
  for (let round = 0; round < ROUNDS; round++) {
    const options = { viewport: PHONE, hasTouch: true, isMobile: true, serviceWorkers: "block" };
    const page = await browser.newPage(options);
    const [cookie, value] = member.jar.cookie.split("=");
    await page.context().addCookies([{ name: cookie, value, url }]);
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(url + path);
    await hydrated(page);
    await page.waitForTimeout(3000);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    for (const [step, target] of Object.entries(steps(page))) {
      (times[step] ??= []).push(await responseTo(target));
    }
    await page.close();
  }
  for (const [step, rounds] of Object.entries(times)) {
    yield atMost(`A tap on ${name}, ${step}, median`, percentile(rounds, 0.5), 200, "ms");
  }
}

/** From the touch to the next paint, as the browser reports it. It reports nothing under 16 ms. */
async function responseTo(target) {
  const page = target.page();
  await target.tap({ trial: true });
  await page.waitForTimeout(1000);
  const durations = await page.evaluateHandle(() => {
    const found = [16];
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries()) {
        if (interactionId) found.push(duration);
      }
    }).observe({ type: "event", durationThreshold: 16 });
    return found;
  });
  await target.tap();
  await page.waitForTimeout(1000);
  return Math.max(...(await durations.jsonValue()));
}
