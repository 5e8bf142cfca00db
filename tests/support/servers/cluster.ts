import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SignUpDocument } from "#tests/operations/accounts.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { runCommand, startServer } from "#tests/support/beanbelt.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { type Client, createClient } from "#tests/support/client.ts";
import { reservePort } from "./daemon.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import type { Postgres } from "./postgres.ts";
import { postgresSql, temporaryFolder } from "#tests/support/storage.ts";

export const PASSWORD = "a long test phrase";

export type Cluster = Awaited<ReturnType<typeof openCluster>>;

/** Two servers, started together on an empty database. Like two machines, they share no folder. */
export async function openCluster(postgres: Postgres, settings: Record<string, string> = {}) {
  const folder = temporaryFolder();
  const env = {
    DATABASE_URL: settings.DATABASE_URL ?? (await postgres.createDatabase()),
    PUBLIC_URL: "http://beanbelt.test",
    ...settings,
  };

  async function startNode(name: string) {
    const own = { ...env, DATA_DIR: join(folder, name), PORT: String(await reservePort()) };
    let server = await startServer(own);
    return {
      url: server.url,
      dataDir: own.DATA_DIR,
      log: () => server.log(),
      stop: (signal?: NodeJS.Signals) => server.stop(signal),
      start: async () => void (server = await startServer(own)),
    };
  }
  const [a, b] = await Promise.all([startNode("a"), startNode("b")]);

  /** One browser, whose requests a load balancer may hand to either server. */
  function visitor(headers = {}) {
    const jar = { cookie: "" };
    const through = ({ url }) => withDiary(createClient(url, headers, jar));
    return { a: through(a), b: through(b) };
  }

  /** As run on a third machine. */
  const command = (args: string[], more = {}) =>
    runCommand(args, { ...env, DATA_DIR: join(folder, "elsewhere"), ...more });

  async function succeed(args: string[]) {
    const { code, stderr } = await command(args);
    if (code !== 0) throw new Error(stderr);
  }

  async function member() {
    const clients = visitor();
    const email = `${randomUUID()}@example.com`;
    const input = { email, password: PASSWORD, fullName: "Test Member" };
    const { id } = await clients.a.run(SignUpDocument, { input });
    return { ...clients, email, id };
  }

  return {
    a,
    b,
    folder,
    visitor,
    member,
    command,
    sql: (text: string, values: unknown[] = []) => postgresSql(text, values, env.DATABASE_URL),

    async admin() {
      const admin = await member();
      await succeed(["admin", "grant", admin.email]);
      return admin;
    },

    /** Imports one made-up café into Paris, and gives its id. */
    async addCafe(name = "Café Fictif") {
      const file = join(folder, "cafe.csv");
      writeFileSync(file, `name,latitude,longitude\n${name},48.86,2.35\n`);
      await succeed(["shops", "import", file, "--city", "paris"]);
      return (await shopsByName(visitor().a, "paris"))[name].id;
    },

    async close() {
      await Promise.all([a.stop("SIGKILL"), b.stop("SIGKILL")]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Four writers for each client, who comment until told to stop, and note how each attempt ended. */
export function keepCommenting(clients: Client[], shopId: string) {
  const acknowledged: string[] = [];
  const failures: string[] = [];
  const input = { shopId, text: "Kept" };
  let isStopping = false;

  async function write(client: Client) {
    while (!isStopping) {
      const { response, data, errors } = await client
        .send(PostCommentDocument, { input })
        .catch(() => ({}));
      if (data?.postComment.id) {
        acknowledged.push(data.postComment.id);
        continue;
      }
      const code = data?.postComment.code ?? errors?.[0].extensions.code;
      failures.push(response ? `${response.status} ${code}` : "no answer");
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  const writers = clients.flatMap((client) => Array.from({ length: 4 }, () => write(client)));

  return {
    acknowledged,
    failures,
    async stop() {
      isStopping = true;
      await Promise.all(writers);
    },
  };
}

/** Those of the comments that the database lacks. */
export async function lostComments(cluster: Cluster, ids: string[]) {
  return cluster.sql("SELECT unnest($1::text[]) AS id EXCEPT SELECT id FROM comments", [ids]);
}
