import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./storage.ts";

/** A running clock that a test can set, for the servers that are given its `env`. */
export function createClock() {
  const folder = temporaryFolder();
  const file = join(folder, "shift");
  writeFileSync(file, "0");

  return {
    env: {
      NODE_OPTIONS: `--import=${new URL("preload/shifted-clock.js", import.meta.url)}`,
      CLOCK_SHIFT_FILE: file,
    },
    set(instant: string) {
      writeFileSync(`${file}.new`, String(Date.parse(instant) - Date.now()));
      renameSync(`${file}.new`, file);
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
