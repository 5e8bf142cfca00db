/** The programs that the server runs beside its own thread. Each is an input of its build. */
import { type ChildProcess, fork, type ForkOptions } from "node:child_process";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { projectFile } from "#server/platform/project-files.ts";

/** With their paths in the folder `server`. */
export const PROGRAMS = {
  "database-initdb": "platform/database/embedded/initdb.ts",
  "database-thread": "platform/database/embedded/worker.ts",
  "diary-reader": "modules/diary/transfer/import/reader.ts",
  gazetteer: "modules/cafes/city-editing/gazetteer.ts",
  "shop-reader": "modules/cafes/import/shop-reader.ts",
} as const;

export type Program = keyof typeof PROGRAMS;

/** In development, the server runs from its source. */
const IS_BUILT = !import.meta.url.endsWith(".ts");

function fileOf(program: Program): string {
  return projectFile(IS_BUILT ? `dist/server/${program}.js` : `server/${PROGRAMS[program]}`);
}

export function runInThread(program: Program, workerData: unknown): Worker {
  if (IS_BUILT) return new Worker(fileOf(program), { workerData });
  // A thread does not inherit the loader.
  const url = JSON.stringify(pathToFileURL(fileOf(program)));
  const script = `import("tsx/esm/api").then((tsx) => (tsx.register(), import(${url})))`;
  return new Worker(script, { eval: true, workerData });
}

export function runInProcess(
  program: Program,
  flags: string[],
  options: ForkOptions,
): ChildProcess {
  const execArgv = IS_BUILT ? flags : [...flags, "--import=tsx"];
  return fork(fileOf(program), { ...options, execArgv });
}
