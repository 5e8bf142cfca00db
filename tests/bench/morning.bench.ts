/** The morning's screens over a diary of 20,000 made-up brews: through the API, and in a browser. */
import { BagTableDocument, OpenBagsDocument } from "#tests/operations/bench.generated.ts";
import { PingDocument } from "#tests/operations/common.generated.ts";
import { PHONE } from "#tests/support/browser.ts";
import { importInto } from "#tests/support/diary/files.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { openSite } from "#tests/support/site.ts";
import { launchBrowser } from "./support/browser.ts";
import { madeUpDiary, OPEN_BAGS } from "./support/made-up-diary.ts";
import { atMost, milliseconds, p95, percentile, timesEmpty } from "./support/measure.ts";

const ENTRIES = 20_000;
const TODAY = "article[aria-label^='Lot']";
const TABLE = "tbody tr";

export async function* run() {
  const site = await openSite();
  const browser = await launchBrowser();
  try {
    const member = await diarist(site);
    const { added, message } = await importInto(member, await madeUpDiary(ENTRIES));
    if (added !== ENTRIES) throw new Error(message ?? `${added} entries were added.`);
    yield* api(member);

    const page = await browser.newPage({ viewport: PHONE, serviceWorkers: "block" });
    const [name, value] = member.jar.cookie.split("=");
    await page.context().addCookies([{ name, value, url: site.url }]);
    yield* firstSync(page, site.url);
    yield* laterVisits(page, site.url);
    yield* screens(page);
  } finally {
    await browser.close();
    await site.close();
  }
}

async function* api(member) {
  const empty = await p95(200, () => member.run(PingDocument));
  const { nodes: bags } = (await member.run(OpenBagsDocument)).bags;
  if (bags.filter((bag) => bag.nextBrew).length !== OPEN_BAGS) throw new Error("No advice came.");
  for (const [work, ask] of Object.entries({
    "The open bags with their advice": () => member.run(OpenBagsDocument),
    "A bag's brews with its advice": (n) =>
      member.run(BagTableDocument, { id: bags[n % OPEN_BAGS].id }),
  })) {
    const time = await p95(200, ask);
    yield atMost(`${work}, by the API, 95th percentile`, time, 50, "ms", timesEmpty(time, empty));
  }
}

/** The bytes of each answer that the feed has given this page. */
const feedAnswers = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.includes("DiaryChanges"))
      .map(({ encodedBodySize }) => encodedBodySize),
  );

const wholeDiary = (page) => page.getByText("20,000 entries", { exact: true });

/** The member types a title all the while. */
async function* firstSync(page, url) {
  await page.addInitScript(() => performance.setResourceTimingBufferSize(1000));
  const start = performance.now();
  await page.goto(`${url}/coffee-diary`);
  await page.getByRole("heading", { name: `Shot ${ENTRIES - 1}` }).waitFor();
  const first = performance.now() - start;
  await page.getByRole("button", { name: "Add an entry" }).click();
  await page.getByLabel("Title", { exact: true }).focus();

  const keys = [];
  while (!(await wholeDiary(page).isVisible())) {
    keys.push(
      await milliseconds(async () => {
        await page.keyboard.press(keys.length % 2 ? "Backspace" : "a");
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }),
    );
    await page.waitForTimeout(100);
  }
  const seconds = (performance.now() - start) / 1000;
  const answers = await feedAnswers(page);
  const bytes = answers.reduce((sum, size) => sum + size);
  yield { work: "The first sync, until entries show", figure: `${(first / 1000).toFixed(1)} s` };
  yield {
    work: "The first sync, whole",
    figure: `${seconds.toFixed(1)} s, ${answers.length} requests, ${(bytes / 1e6).toFixed(1)} MB`,
  };
  const longest = `(the longest of ${keys.length}: ${Math.round(Math.max(...keys))} ms)`;
  const usual = percentile(keys, 0.95);
  yield atMost("A key press meanwhile, 95th percentile", usual, 200, "ms", longest);
  await page.getByRole("button", { name: "Cancel" }).click();
}

/** Timed from the moment at which the page opens its copy, which leaves out loading the app. */
async function* laterVisits(page, url) {
  await page.addInitScript((today) => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (name.endsWith(".diary")) performance.mark("opened");
      return open.call(this, name, version);
    };
    new MutationObserver((_, observer) => {
      if (!document.querySelector(today)) return;
      performance.measure("today", "opened");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  }, TODAY);

  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    await page.goto(url);
    await page.locator(TODAY).first().waitFor();
    times.push(await page.evaluate(() => performance.getEntriesByName("today")[0].duration));
  }
  const median = percentile(times, 0.5);
  yield atMost("Today on a new page, from opening the copy, median", median, 50, "ms");

  await page.goto("about:blank");
  const whole = await milliseconds(async () => {
    await page.goto(`${url}/coffee-diary`);
    await wholeDiary(page).waitFor();
  });
  yield {
    work: "A new page, until it holds every entry",
    figure: `${(whole / 1000).toFixed(1)} s`,
  };
  await page.waitForTimeout(2000);
  const answers = await feedAnswers(page);
  const size = `(${answers[0]} bytes)`;
  yield atMost("A sync with nothing new", answers.length, 1, "request", size);
}

/** From the click until the screen is laid out. */
async function* screens(page) {
  const timeOf = (link, shown) =>
    page.evaluate(
      ([link, shown]) =>
        new Promise((resolve) => {
          const start = performance.now();
          new MutationObserver((_, observer) => {
            if (!document.querySelector(shown)?.getBoundingClientRect()) return;
            observer.disconnect();
            resolve(performance.now() - start);
          }).observe(document, { childList: true, subtree: true });
          document.querySelector(link).click();
        }),
      [link, shown],
    );

  const times = { "A bag's table": [], Today: [] };
  for (let run = 0; run < 45; run++) {
    times["A bag's table"].push(
      await timeOf(`${TODAY}:nth-child(${1 + (run % OPEN_BAGS)}) a`, TABLE),
    );
    await page.waitForTimeout(400);
    times.Today.push(await timeOf("main nav a", TODAY));
    await page.waitForTimeout(400);
  }
  for (const [work, [, , , , , ...warm]] of Object.entries(times)) {
    const median = `(median ${Math.round(percentile(warm, 0.5))} ms)`;
    yield atMost(`${work}, from a tap, 95th percentile`, percentile(warm, 0.95), 50, "ms", median);
  }
}
