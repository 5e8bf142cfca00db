import { afterAll, expect, test } from "vitest";
import { MailQueueDocument } from "#tests/operations/admin.generated.ts";
import {
  SendNewsletterIssueDocument,
  UnsubscribeFromNewsletterDocument,
} from "#tests/operations/newsletter.generated.ts";
import { startServer } from "#tests/support/beanbelt.ts";
import { readIssue, saveIssue, subscribe } from "#tests/support/newsletter.ts";
import { openSite } from "#tests/support/site.ts";
import { startMailServer } from "#tests/support/servers/smtp.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const PATIENT = { timeout: 30_000 };
const READERS = 120;

const smtp = await startMailServer();
const site = await openSite({
  SMTP_URL: smtp.url,
  MAIL_FROM: "Café Fictif <hello@fictif.example>",
});
afterAll(async () => {
  await site.close();
  await smtp.stop();
});

const logged = (text) => site.log().filter(({ msg }) => msg.startsWith(text));

test("a mail outlives an outage and a killed server, and leaves nothing behind", async () => {
  await smtp.stop();
  await subscribe(site.visitor(), "ann@example.com");
  await expect.poll(() => logged("could not send"), PATIENT).not.toEqual([]);
  // Killed before it has noted the failure, the server would keep the mail's lease.
  await expect.poll(() => site.sql("SELECT 1 FROM queued_mails WHERE failure IS NULL")).toEqual([]);
  await site.stop("SIGKILL");
  await smtp.start();
  await site.start();

  await expect.poll(() => logged("sent a mail"), PATIENT).toHaveLength(1);
  const [mail, ...copies] = smtp.mailTo("ann@example.com");
  expect(copies).toEqual([]);
  expect(mail.from).toEqual({ name: "Café Fictif", address: "hello@fictif.example" });
  expect(mail.links[0]).toContain(`${site.url}/newsletter/confirm?token=`);
  const token = new URL(mail.links[0]).searchParams.get("token");
  const [row] = await site.sql(
    "SELECT (SELECT count(*)::int FROM queued_mails) AS queued, (SELECT json_agg(t)::text FROM tokens t) AS tokens",
  );
  expect(row.queued).toBe(0);
  expect(row.tokens).not.toContain(token);
});

test("a mailing retries, gives up, skips leavers and lets other mail go first", async () => {
  const admin = await site.admin();
  await site.sql(`
    INSERT INTO newsletter_subscribers (id, email, email_hash, locale, unsubscribe_key, requested_at, confirmed_at)
    SELECT lpad(n::text, 3, '0'), 'r' || n || '@example.com', 'h' || n, 'en', 'k' || n, now(), now()
    FROM generate_series(1, ${READERS}) n`);
  // On PostgreSQL a second server shares the work.
  const second = POSTGRES_URL && (await startServer(site.env));
  smtp.refusals
    .set("r2@example.com", ["550 5.1.1 No such user"])
    .set("r3@example.com", ["451 Later"]);

  try {
    await smtp.stop();
    const { id } = await saveIssue(admin, [{ locale: "EN", subject: "News", markdown: "Hello" }]);
    await admin.outcomeOf(SendNewsletterIssueDocument, { id });
    await expect.poll(() => logged("could not send"), PATIENT).not.toEqual([]);
    // One is in the queue already, and the other is not yet.
    await admin.run(UnsubscribeFromNewsletterDocument, { token: "k40" });
    await admin.run(UnsubscribeFromNewsletterDocument, { token: `k${READERS}` });
    expect((await readIssue(admin, id)).status).toBe("SENDING");
    await smtp.start();
    await subscribe(site.visitor(), "bo@example.com");

    await expect
      .poll(() => readIssue(admin, id), PATIENT)
      .toMatchObject({
        status: "SENT",
        progress: { recipients: READERS, sent: READERS - 3, failed: 1, skipped: 2 },
      });
  } finally {
    if (second) await second.stop();
  }

  const order = smtp.received.map(({ to }) => to);
  const expected = Array.from({ length: READERS }, (_, index) => index + 1)
    .filter((n) => ![2, 40, READERS].includes(n))
    .map((n) => `r${n}@example.com`);
  expect(order.filter((to) => to.startsWith("r")).sort()).toEqual(expected.sort());
  expect(order.indexOf("bo@example.com")).toBeLessThan(order.indexOf("r50@example.com"));
}, 60_000);

test("a spent quota and a pause lose no mail, say why, and let account mail go first", async () => {
  const admin = await site.admin();
  const queue = async () => (await admin.run(MailQueueDocument)).admin.mailQueue;
  await site.sql("DELETE FROM newsletter_subscribers WHERE id NOT BETWEEN '011' AND '020'");
  smtp.received.length = smtp.attempts.length = 0;

  smtp.blocks.recipient = "550 daily quota reached";
  const { id } = await saveIssue(admin, [{ locale: "EN", subject: "More", markdown: "Hello" }]);
  await admin.outcomeOf(SendNewsletterIssueDocument, { id });
  const held = (text) => ({ holdsAll: true, reason: expect.stringContaining(text) });
  await expect.poll(queue).toMatchObject({ bulkMails: 10, delay: held("daily quota reached") });
  expect(smtp.attempts.length).toBeLessThan(10);

  Object.assign(smtp.blocks, { recipient: undefined, data: "554 sending paused" });
  await subscribe(site.visitor(), "cy@example.com");
  await expect.poll(queue).toMatchObject({ accountMails: 1, delay: held("sending paused") });

  smtp.blocks.data = undefined;
  await expect.poll(queue, PATIENT).toEqual({ accountMails: 0, bulkMails: 0, delay: null });
  expect((await readIssue(admin, id)).progress).toMatchObject({ sent: 10, failed: 0 });
  expect(smtp.received.findIndex(({ to }) => to === "cy@example.com")).toBeLessThan(2);
});

test("a mail that the server always objects to holds up no other", async () => {
  smtp.refusals.set("di@example.com", Array(100).fill("554 Address is not verified"));
  for (const name of ["di", "ed", "flo"]) await subscribe(site.visitor(), `${name}@example.com`);
  await expect.poll(() => smtp.mailTo("flo@example.com")).toHaveLength(1);
  expect(await site.sql("SELECT recipient FROM queued_mails")).toEqual([
    { recipient: "di@example.com" },
  ]);
});
