/** Other people's servers, as child processes that a test can stop and start again. */
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The first such program on the PATH, or else in the other folders. */
export function findProgram(name: string, advice: string, otherFolders: string[] = []) {
  const folders = [...process.env.PATH.split(delimiter), ...otherFolders];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`These tests need ${name} on the PATH. ${advice}`);
  return realpathSync(found);
}

const taken = new Set<number>();

/**
 * A port to keep over a restart. It lies below those that the system hands out by itself, any of
 * which could go to someone else meanwhile, and in a range that is this test worker's own.
 */
export async function reservePort() {
  const first = 20_000 + (Number(process.env.VITEST_POOL_ID) % 40) * 300;
  for (;;) {
    const port = first + Math.floor(Math.random() * 300);
    if (taken.has(port)) continue;
    taken.add(port);
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").catch(() => false);
    await once(probe.close(), "close");
    if (isFree) return port;
  }
}

/** `probe` rejects until the server is ready. */
export function daemon(
  program: string,
  args: string[],
  options: SpawnOptions,
  probe: () => Promise<unknown>,
) {
  let child;
  let exited = Promise.resolve();
  const isRunning = () => child?.exitCode === null && child.signalCode === null;

  return {
    /** Does nothing to one that runs. */
    async start() {
      if (isRunning()) return;
      let output = "";
      child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      child.stderr.on("data", (text) => (output = (output + text).slice(-4000)));
      exited = once(child, "close").then(() => {});
      while (isRunning()) {
        try {
          return void (await probe());
        } catch {
          await sleep(200);
        }
      }
      throw new Error(`${program} did not start:\n${output}`);
    },
    signal: (signal: NodeJS.Signals) => void child.kill(signal),
    stop(signal: NodeJS.Signals) {
      child?.kill(signal);
      return exited;
    },
  };
}
