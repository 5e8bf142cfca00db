import { join } from "node:path";
import type { Config } from "./config.ts";
import type { Connection, Db } from "./database/connection.ts";
import type { DataDirectory } from "./database/data-directory.ts";
import { migrate } from "./database/migrations.ts";
import { freeBytes } from "./disk.ts";
import { connectEvents, type Events } from "./events.ts";
import { createFolderStore } from "./files/folder.ts";
import { createS3Store } from "./files/s3.ts";
import type { FileStore } from "./files/store.ts";
import type { Log } from "./log.ts";
import { createMail, type Mail } from "./mail/mail.ts";
import { createRateLimits, type RateLimits } from "./rate-limits/limiter.ts";
import { createJobs, type Jobs } from "./work/jobs.ts";

/** The settings, storage and other plumbing that services are given. */
export interface Platform {
  readonly config: Config;
  readonly log: Log;
  readonly db: Db;
  readonly sqlTransaction: Connection["sqlTransaction"];
  readonly events: Events;
  readonly files: FileStore;
  /** Whether the site stores anything in `DATA_DIR`, and its disk is down to the reserve. */
  readonly isDiskLow: () => boolean;
  readonly rateLimits: RateLimits;
  readonly jobs: Jobs;
  readonly mail: Mail;
  /** The site's origin, for links in mail. It never comes from a request, which could lie. */
  readonly publicUrl: () => string;
  /** Without `PUBLIC_URL`, links lead to the address on which the server listens. */
  readonly setListeningAddress: (address: string) => void;
  readonly close: () => Promise<void>;
}

/** A PostgreSQL server's address, or a data directory that this process has locked. */
export type Storage = string | DataDirectory;

export async function openPlatform(config: Config, log: Log, storage: Storage): Promise<Platform> {
  const connection = await connect(storage, config, log);
  try {
    await migrate(connection, log);
    const { db } = connection;
    const events = await connectEvents(connection, log);
    const jobs = createJobs(log);
    if (connection.upkeep) jobs.every("database upkeep", 1000, connection.upkeep);
    const rateLimits = createRateLimits(db, config);
    let listeningAddress = `http://localhost:${config.port}`;
    const publicUrl = (): string => config.publicUrl ?? listeningAddress;
    return {
      config,
      log,
      db,
      sqlTransaction: connection.sqlTransaction,
      events,
      rateLimits,
      jobs,
      mail: createMail({ config, db, log, events, jobs, rateLimits, publicUrl }),
      publicUrl,
      setListeningAddress: (address) => void (listeningAddress = address),
      files: config.s3
        ? createS3Store(config.s3, log)
        : createFolderStore(join(config.dataDir, "files"), config.diskReserveBytes),
      isDiskLow: () =>
        !(config.databaseUrl && config.s3) && freeBytes(config.dataDir) < config.diskReserveBytes,
      close: connection.close,
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** Each driver is loaded only when it is used. */
async function connect(storage: Storage, config: Config, log: Log): Promise<Connection> {
  return typeof storage === "string"
    ? (await import("./database/postgres/connect.ts")).connectPostgres(storage, config, log)
    : (await import("./database/embedded/connect.ts")).connectEmbedded(storage, config, log);
}
