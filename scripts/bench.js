/**
 * Sets everything up and runs the benchmarks. `npm run bench -- NAME…` runs only those, and
 * `--tenfold` gives the ones on PostgreSQL ten times the data.
 */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { ensureBrowser } from "./browser.js";
import { binOf, run } from "./processes.js";
import { build, setUpTools } from "./setup.js";

const EMBEDDED = [
  "pages",
  "phone",
  "shops",
  "diary",
  "morning",
  "advice",
  "disk",
  "imports",
  "caches",
  "community",
  "idle",
  "start",
];
const ON_POSTGRES = ["imports", "caches", "load", "live", "memory", "cities", "community"];

const options = /** @type {const} */ ({ tenfold: { type: "boolean" } });
const { positionals, values } = parseArgs({ options, allowPositionals: true });
const all = [...new Set([...EMBEDDED, ...ON_POSTGRES])];
if (!positionals.every((name) => all.includes(name))) {
  console.error(`The benchmarks are ${all.join(", ")}.`);
  process.exit(1);
}

await setUpTools();
await build();
const env = { ...process.env, CHROMIUM_PATH: await ensureBrowser() };

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "a CPU"}`);
for (const name of positionals.length > 0 ? positionals : all) {
  const args = [binOf("tsx"), "tests/bench/run.ts", name, values.tenfold ? "10" : "1"];
  if (EMBEDDED.includes(name)) run(process.execPath, args, { env });
  if (ON_POSTGRES.includes(name))
    run("bash", [".ci/with-postgres", process.execPath, ...args], { env });
}
