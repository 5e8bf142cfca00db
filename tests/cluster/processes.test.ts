import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { AllShopsDocument } from "#tests/operations/cafes.generated.ts";
import { freshAddress } from "#tests/support/accounts/accounts.ts";
import {
  type Cluster,
  keepCommenting,
  lostComments,
  openCluster,
} from "#tests/support/servers/cluster.ts";
import { subscribe } from "#tests/support/newsletter.ts";
import { type Postgres, startPostgres } from "#tests/support/servers/postgres.ts";
import { type MailServer, startMailServer } from "#tests/support/servers/smtp.ts";

const PRISMA = new URL("../../prisma/", import.meta.url);

let postgres: Postgres;
let mail: MailServer;
let cluster: Cluster;

beforeAll(async () => {
  [postgres, mail] = await Promise.all([startPostgres(), startMailServer()]);
  cluster = await openCluster(postgres, { SMTP_URL: mail.url });
});

afterAll(async () => {
  await cluster?.close();
  await Promise.all([postgres?.close(), mail?.stop()]);
});

test("two servers that migrate and seed at the same instant do each step once", async () => {
  // Both are held at the migrations' lock, and let go together.
  const DATABASE_URL = await postgres.createDatabase();
  const gate = await postgres.connect(DATABASE_URL);
  onTestFinished(() => gate.end());
  await gate.query("SELECT pg_advisory_lock(72707369)");
  const opening = openCluster(postgres, { DATABASE_URL, STARTER_CATALOGUE: "on" });
  onTestFinished(async () => (await opening).close());
  const waiting = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted";
  await expect.poll(async () => (await gate.query(waiting)).rowCount).toBe(2);
  await gate.query("SELECT pg_advisory_unlock_all()");
  const fresh = await opening;

  const log = [...fresh.a.log(), ...fresh.b.log()];
  const migrations = readdirSync(new URL("migrations", PRISMA)).filter((name) => /^\d/.test(name));
  expect(log.flatMap(({ migration }) => migration ?? []).sort()).toEqual(migrations.sort());
  expect(log.filter(({ level }) => level !== "info")).toEqual([]);

  const files = readdirSync(new URL("catalogue", PRISMA))
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(new URL(`catalogue/${name}`, PRISMA), "utf8")));
  for (const client of Object.values(fresh.visitor())) {
    for (const cityId of new Set(files.map((file) => file.cityId))) {
      const allShops = await client.run(AllShopsDocument, { cityId });
      const listed = files.flatMap((file) => (file.cityId === cityId ? file.shops : []));
      expect(allShops, cityId).toHaveLength(listed.length);
    }
  }
});

test("a server that is killed under writes loses none that it acknowledged, and holds up no other", async () => {
  const shopId = await cluster.addCafe();
  const member = await cluster.member();
  const [doomed, survivor] = [member.a, member.b].map((client) => keepCommenting([client], shopId));
  onTestFinished(() => Promise.all([doomed.stop(), survivor.stop()]));
  const writesOn = (writers) => {
    const wanted = writers.acknowledged.length + 30;
    return expect.poll(() => writers.acknowledged.length, { interval: 1 }).toBeGreaterThan(wanted);
  };

  await writesOn(doomed);
  await cluster.a.stop("SIGKILL");
  await writesOn(survivor);
  await cluster.a.start();
  await writesOn(doomed);
  await Promise.all([doomed.stop(), survivor.stop()]);

  expect([new Set(doomed.failures), survivor.failures]).toEqual([new Set(["no answer"]), []]);
  expect(await lostComments(cluster, [...doomed.acknowledged, ...survivor.acknowledged])).toEqual(
    [],
  );
});

test("mail that a killed server had accepted is sent by the other", async () => {
  const address = freshAddress();
  await mail.stop();
  await subscribe(cluster.visitor().a, address);
  // Killed in the middle of an attempt, it would keep the mail for the two minutes of its lease.
  const isPutOff = `SELECT 1 FROM queued_mails
    WHERE recipient = $1 AND attempts > 0 AND due_at BETWEEN now() + interval '1s' AND now() + interval '1 min'`;
  await expect.poll(() => cluster.sql(isPutOff, [address])).toHaveLength(1);
  await cluster.a.stop("SIGKILL");
  onTestFinished(cluster.a.start);

  await mail.start();
  await expect.poll(() => cluster.sql("SELECT id FROM queued_mails")).toEqual([]);
  expect(mail.mailTo(address)).toHaveLength(1);
});
