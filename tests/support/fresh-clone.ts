/** A clone of one of this repository's commits, in a temporary folder, started as a newcomer does. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { projectFile } from "#server/platform/project-files.ts";
import { type Env, TEST_SETTINGS } from "./beanbelt.ts";
import { temporaryFolder } from "./storage.ts";

const SETTINGS = { ...TEST_SETTINGS, STARTER_CATALOGUE: "on", DATA_DIR: "", DATABASE_URL: "" };

async function git(cwd: string, ...args: string[]) {
  return (await promisify(execFile)("git", args, { cwd })).stdout.trim();
}

export async function freshClone(revision: string) {
  const parent = temporaryFolder();
  const folder = join(parent, "beanbelt");
  await git(parent, "clone", "--no-checkout", projectFile("."), folder);
  await git(folder, "checkout", await git(projectFile("."), "rev-parse", revision));

  /** Runs `npm start` until the server is ready. */
  async function start(env: Env = {}) {
    const npm = spawn("npm", ["start"], {
      cwd: folder,
      env: { ...process.env, ...SETTINGS, ...env },
      detached: true,
    });
    const closed = once(npm, "close");
    let output = "";
    const url = await new Promise<string>((resolve, reject) => {
      for (const stream of [npm.stdout, npm.stderr]) {
        stream.on("data", (text) => {
          const address = /ready at (\S+)\n/.exec((output += text))?.[1];
          if (address) resolve(address);
        });
      }
      closed.then(() => reject(new Error(`npm start failed:\n${output}`)));
    });
    return {
      url,
      output: () => output,
      async stop() {
        process.kill(-npm.pid);
        await closed;
      },
    };
  }

  return {
    folder,
    start,
    changes: () => git(folder, "status", "--porcelain"),
    remove: () => rmSync(parent, { recursive: true, force: true }),
  };
}
