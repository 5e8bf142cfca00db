import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { daemon, findProgram, reservePort } from "./daemon.ts";
import { postgresSql, temporaryFolder } from "#tests/support/storage.ts";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A PostgreSQL server of the test's own, to stop, crash and freeze. */
export async function startPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const folders = versions.map((version) => join(DEBIAN, version, "bin"));
  const initdb = findProgram("initdb", "Install PostgreSQL.", folders);

  const folder = temporaryFolder();
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const owner = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const setUp = "-D data --username beanbelt --auth trust --encoding UTF8 --no-locale --no-sync";
  await promisify(execFile)(initdb, setUp.split(" "), owner);

  const port = await reservePort();
  const urlOf = (database: string) => `postgresql://beanbelt@127.0.0.1:${port}/${database}`;
  const sql = (text: string) => postgresSql(text, [], urlOf("postgres"));
  const server = daemon(
    join(dirname(initdb), "postgres"),
    `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off`.split(" "),
    owner,
    () => sql("SELECT 1"),
  );
  await server.start();

  return {
    start: server.start,
    /** Tells its clients that it is shutting down. */
    stop: () => server.stop("SIGINT"),
    /** Drops its clients, and will have to recover from its log. */
    crash: () => server.stop("SIGQUIT"),

    /** Keeps its connections open and says nothing, like a machine that has lost its network. */
    async frozen(work: () => Promise<void>) {
      const backends = await sql(
        "SELECT pid FROM pg_stat_activity WHERE datname <> 'postgres' AND usename IS NOT NULL",
      );
      function signalAll(signal: NodeJS.Signals) {
        server.signal(signal);
        for (const { pid } of backends) {
          try {
            process.kill(pid, signal);
          } catch {
            // Its client has just left.
          }
        }
      }
      signalAll("SIGSTOP");
      await work().finally(() => signalAll("SIGCONT"));
    },

    async createDatabase() {
      const name = `beanbelt_${randomUUID().replaceAll("-", "")}`;
      await sql(`CREATE DATABASE ${name}`);
      return urlOf(name);
    },

    async connect(url: string) {
      const client = new pg.Client(url);
      await client.connect();
      return client;
    },

    async close() {
      await server.stop("SIGQUIT");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
