import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTask } from "#server/cli/run-task.ts";
import { CITIES } from "./cafes/cities.ts";
import { readShopFile } from "#server/modules/cafes/import/read/shop-file.ts";
import { readConfig } from "#server/platform/config.ts";
import { SignUpDocument } from "#tests/operations/accounts.generated.ts";
import { type Env, runCommand, type Server, startServer, TEST_SETTINGS } from "./beanbelt.ts";
import { createClient } from "./client.ts";
import { createStorage } from "./storage.ts";

export type Site = Awaited<ReturnType<typeof openSite>>;

const preload = (name: string) => `--import=${new URL(`preload/${name}`, import.meta.url)}`;

/** A server on a database of its own. A start takes seconds, so API tests prefer `sharedSite`. */
export async function openSite(settings: Env = {}) {
  const storage = await createStorage();
  const env: Env = { ...TEST_SETTINGS, ...storage.env, ...settings };
  let server: Server;

  async function start(port: string) {
    const options = [env.NODE_OPTIONS, preload("exit-with-parent.js")];
    if (!env.DATABASE_URL) options.push(preload("sql-socket.js"));
    const preloads = { NODE_OPTIONS: options.join(" "), TEST_SQL_SOCKET: storage.sqlSocket };
    server = await startServer({ ...env, ...preloads, PORT: port });
  }
  await start("0");
  const { url } = server;

  /** Does a command's work without starting its process. */
  const perform = (task, input) => runTask(readConfig({ ...env, LOG_LEVEL: "warn" }), task, input);

  const site = {
    url,
    env,
    storage,
    sql: storage.sql,
    log: () => server.log(),
    clearLog: () => server.clearLog(),
    pid: () => server.pid,
    /** Runs `beanbelt ARGS`. It logs at the default level, whatever the server's is. */
    command: (args: string[], more = {}) => runCommand(args, { ...env, LOG_LEVEL: "", ...more }),
    visitor: (headers = {}) => createClient(url, headers),

    /** A client that has signed up. */
    async member(fullName: string | null = "Test Member", headers = {}) {
      const client = createClient(url, headers);
      const account = { email: `${randomUUID()}@example.com`, password: "a long test phrase" };
      const { id } = await client.run(SignUpDocument, { input: { ...account, fullName } });
      return { ...client, ...account, id };
    },

    /** Does what `admin grant` does. */
    grantAdmin: (email: string) => perform("setAdmin", { email, isAdmin: true }),

    /** Does what `cities add` does. */
    addCity: (name: string, countryCode: string, more = {}) =>
      perform("addCity", { name, countryCode, ...more }),
    async admin(fullName = "Test Admin") {
      const admin = await site.member(fullName);
      await site.grantAdmin(admin.email);
      return admin;
    },
    async moderator() {
      const moderator = await site.member("Test Moderator");
      await perform("setModerator", { email: moderator.email, isGranted: true });
      return moderator;
    },

    writeFile(content: string | Uint8Array | object, name: string = randomUUID()) {
      const path = join(storage.folder, name);
      const isRaw = typeof content === "string" || content instanceof Uint8Array;
      writeFileSync(path, isRaw ? content : JSON.stringify(content));
      return path;
    },

    /** Does what `shops import` does with a file of this content, and gives the counts. */
    async importShops(cityId: string, content: string | object) {
      const city =
        CITIES[cityId] ?? (await perform("listCities", {})).find(({ id }) => id === cityId);
      const { listings } = await readShopFile(site.writeFile(content), { city });
      return perform("importShops", { cityId, listings });
    },

    /** Gives the exit code. */
    stop: (signal?: NodeJS.Signals) => server.stop(signal),

    /** Starts a stopped server again at the same address. Does nothing to one that runs. */
    async start() {
      if (!server.isRunning()) await start(new URL(url).port);
    },

    async restart() {
      await site.stop();
      await site.start();
    },

    async close() {
      await site.stop("SIGKILL");
      await storage.remove();
    },
  };
  return site;
}
