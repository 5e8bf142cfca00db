import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Config, readConfig } from "#server/platform/config.ts";
import { connectToServer } from "#server/platform/control-socket.ts";
import { hasBeenUsed, tryLockDataDirectory } from "#server/platform/database/data-directory.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Storage } from "#server/platform/platform.ts";

const PATIENCE_MILLISECONDS = 120_000;
const POLL_MILLISECONDS = 100;

/** The settings, for a command that makes no sense on the empty site that it would otherwise create. */
export function readExistingSiteConfig(): Config {
  const config = readConfig();
  if (config.databaseUrl || hasBeenUsed(config.dataDir)) return config;
  throw new OperatorError(`There is no site in ${config.dataDir}. Set DATA_DIR or DATABASE_URL.`);
}

/**
 * The database for this process to open, or else the server that already has it. While a command
 * has it, or a server is still starting, there is neither, so this waits.
 */
export async function reachStorage(
  config: Config,
): Promise<{ storage: Storage } | { server: Socket }> {
  if (config.databaseUrl) return { storage: config.databaseUrl };

  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (Date.now() < deadline) {
    const storage = tryLockDataDirectory(config.dataDir);
    if (storage) return { storage };
    const server = await connectToServer(config.dataDir);
    if (server) return { server };
    await sleep(POLL_MILLISECONDS);
  }
  throw new OperatorError(`Another process has been using ${config.dataDir} for two minutes.`);
}
