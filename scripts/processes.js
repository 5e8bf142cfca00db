import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Progress goes to standard error, which leaves standard output to the command's own answer. */
export const ASIDE = /** @type {import("node:child_process").StdioOptions} */ (["ignore", 2, 2]);

/**
 * Runs a program in the project's folder, and ends this process if it fails, with whatever output was captured.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error, output } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    ...options,
  });
  if (status === 0) return;
  console.error(error?.message ?? output.join(""));
  process.exit(status ?? 1);
}

/**
 * Like `run`, for work that goes on beside other work.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function runAside(program, args, options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: ASIDE, ...options });
  await once(child, "exit");
  if (child.exitCode !== 0) process.exit(child.exitCode ?? 1);
}

/**
 * The script behind an installed package's command, for Node to run on any system.
 * @param {string} name
 * @param {string} [command]
 */
export function binOf(name, command = name) {
  const folder = join(root, "node_modules", name);
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (manifest);
  return join(folder, typeof bin === "string" ? bin : (bin[command] ?? ""));
}
