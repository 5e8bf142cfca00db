import { execFile } from "node:child_process";
import { promisify } from "node:util";

export interface Finding {
  readonly work: string;
  readonly figure: string;
  readonly target?: string;
  readonly isMet?: boolean;
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export async function milliseconds(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The 95th percentile of `runs` runs, one after another, after a few to warm up. */
export async function p95(runs: number, work: (run: number) => Promise<unknown>) {
  const times = [];
  for (let run = -5; run < runs; run++) times.push(await milliseconds(() => work(Math.abs(run))));
  return percentile(times.slice(5), 0.95);
}

export async function residentMegabytes(pid: number) {
  return Number((await promisify(execFile)("ps", ["-o", "rss=", "-p", `${pid}`])).stdout) / 1024;
}

export function atMost(
  work: string,
  value: number,
  limit: number,
  unit: string,
  note = "",
): Finding {
  const figure = `${Number(value.toPrecision(value < 1 ? 2 : 4))} ${unit} ${note}`.trim();
  return { work, figure, target: `at most ${limit} ${unit}`.trim(), isMet: value <= limit };
}

export function atLeast(work: string, value: number, limit: number, unit = "", note = ""): Finding {
  const figure = `${Number(value.toPrecision(3))} ${unit} ${note}`.trim();
  return { work, figure, target: `at least ${limit} ${unit}`.trim(), isMet: value >= limit };
}

/** A time beside that of the emptiest request in the same run, which is what carries to other machines. */
export function timesEmpty(time: number, empty: number) {
  return `(${(time / empty).toFixed(1)} × an empty query)`;
}
