import lighthouse, { type Flags } from "lighthouse";
import { atLeast, atMost, percentile } from "./measure.ts";

const PORT = 9333;
/** A page with an event stream never falls quiet. */
const maxWaitForLoad = 10_000;
const RUNS = 5;

/** Launch the browser with this, for Lighthouse to drive it. */
export const DEBUGGING = `--remote-debugging-port=${PORT}`;

/** The medians of five loads on Lighthouse's simulated phone, each with an empty cache. */
export async function* audit(name: string, url: string, targets: object, flags: Flags = {}) {
  const reports = [];
  for (let run = 0; run < RUNS; run++) {
    const options = {
      port: PORT,
      logLevel: "error",
      clearStorageTypes: ["all"],
      maxWaitForLoad,
      ...flags,
    };
    reports.push((await lighthouse(url, { ...options, onlyCategories: Object.keys(targets) })).lhr);
  }
  const median = (valueOf) => percentile(reports.map(valueOf), 0.5);
  const metric = (id) => median((report) => report.audits[id].numericValue);
  const paint = (metric("largest-contentful-paint") / 1000).toFixed(1);
  const note = `(largest paint ${paint} s, blocked ${Math.round(metric("total-blocking-time"))} ms)`;

  for (const [category, target] of Object.entries(targets)) {
    const score = median((report) => report.categories[category].score * 100);
    const work = `Lighthouse ${category}, ${name}`;
    yield atLeast(work, score, target, "", category === "performance" ? note : "");
  }
  yield atMost(`Layout shift, ${name}`, metric("cumulative-layout-shift"), 0.05, "");
}
