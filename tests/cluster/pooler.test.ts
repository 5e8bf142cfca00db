/** Hosted databases are often reached through a pooler in transaction mode, such as PgBouncer. */
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { comment } from "#tests/support/accounts/admin.ts";
import { runCommand } from "#tests/support/beanbelt.ts";
import { openCluster } from "#tests/support/servers/cluster.ts";
import { followComments } from "#tests/support/community/comments.ts";
import { daemon, findProgram, reservePort } from "#tests/support/servers/daemon.ts";
import { startPostgres } from "#tests/support/servers/postgres.ts";
import { postgresSql, temporaryFolder } from "#tests/support/storage.ts";

const postgres = await startPostgres();
const direct = new URL(await postgres.createDatabase());
await postgresSql(
  `ALTER DATABASE ${direct.pathname.slice(1)} SET timezone = 'Asia/Tokyo'`,
  [],
  direct.href,
);
const pooled = Object.assign(new URL(direct), { port: await reservePort() });

const folder = temporaryFolder();
chmodSync(folder, 0o755);
writeFileSync(
  join(folder, "pgbouncer.ini"),
  `[databases]
* = host=127.0.0.1 port=${direct.port} user=${direct.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${pooled.port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
`,
);
const pooler = daemon(
  findProgram("pgbouncer", "Install PgBouncer.", ["/usr/sbin"]),
  // It refuses to run as root.
  [...(process.getuid() === 0 ? ["--user=nobody"] : []), "pgbouncer.ini"],
  { cwd: folder },
  () => postgresSql("SELECT 1", [], pooled.href),
);
await pooler.start();

afterAll(async () => {
  await pooler.stop("SIGKILL");
  await postgres.close();
  rmSync(folder, { recursive: true, force: true });
});

test("a server that hears no notifications does not start, and says what to do", async () => {
  const { code, stderr } = await runCommand([], { DATABASE_URL: pooled.href, LOG_LEVEL: "warn" });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^beanbelt: .*Set DATABASE_LISTEN_URL.*\n$/),
  ]);
});

test("with a direct address to listen on, comments are live and times are right", async () => {
  const cluster = await openCluster(postgres, {
    DATABASE_URL: pooled.href,
    DATABASE_LISTEN_URL: direct.href,
  });
  onTestFinished(cluster.close);
  const [member, shopId] = [await cluster.member(), await cluster.addCafe()];
  const follower = await followComments(member.b, shopId);
  onTestFinished(follower.close);
  await comment(member.a, shopId, "Through the pooler");
  await expect
    .poll(() => follower.events().map(({ text }) => text))
    .toContain("Through the pooler");

  const brewedAt = new Date("2026-01-02T08:00:00Z");
  await member.a.entries.create({ title: "Cup", brewedAt });
  expect(await cluster.sql("SELECT brewed_at FROM diary_entries")).toEqual([
    { brewed_at: brewedAt },
  ]);
});
