import { isIP } from "node:net";
import { z } from "zod";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { QueuedMail } from "#server/platform/database/generated/client/client.ts";
import type { Log } from "#server/platform/log.ts";
import { messageOf } from "#server/platform/operator-error.ts";
import { kindOfFailure, openTransport, type Transport } from "./transport.ts";

const FIRST_RETRY_MILLISECONDS = 2000;
const LONGEST_RETRY_MILLISECONDS = 15 * 60_000;
const PATIENCE_MILLISECONDS = 5 * 24 * 60 * 60_000;

const headersSchema = z.record(z.string(), z.string());

export interface DeliveryParts {
  readonly config: Config;
  readonly db: Db;
  readonly log: Log;
  readonly publicUrl: () => string;
}

/** Sends what is due, one mail at a time, until none is left or the mail server is out. */
export async function deliverDueMail(parts: DeliveryParts, signal: AbortSignal): Promise<void> {
  let transport: Transport | undefined;
  try {
    while (!signal.aborted) {
      const mail = await claimNext(parts.db);
      if (!mail) return;
      transport ??= openTransport(parts.config);
      if ((await attempt(parts, transport, mail)) === "outage") return;
    }
  } finally {
    transport?.close();
  }
}

/** Putting off its due time is a lease: other processes take the mail only if this one dies. */
async function claimNext(db: Db): Promise<QueuedMail | null> {
  const [claimed] = await db.$queryRaw<{ id: string }[]>`
    UPDATE queued_mails SET due_at = now() + interval '2 minutes', attempts = attempts + 1
    WHERE id = (
      SELECT id FROM queued_mails WHERE due_at <= now()
      ORDER BY batch_id IS NOT NULL, due_at
      LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING id`;
  return claimed ? db.queuedMail.findUnique({ where: claimed }) : null;
}

async function attempt(
  { config, db, log, publicUrl }: DeliveryParts,
  transport: Transport,
  mail: QueuedMail,
): Promise<"sent" | ReturnType<typeof kindOfFailure>> {
  const { id, attempts } = mail;
  const domain = domainOf(publicUrl());
  let file: string | undefined;
  try {
    file = await transport.send(id, {
      from: config.mail.from ?? { name: "Beanbelt", address: `no-reply@${domain}` },
      replyTo: config.contactEmail,
      to: { name: "", address: mail.recipient },
      // The same on every attempt, so that an inbox can drop a second copy.
      messageId: `<${id}@${domain}>`,
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
      headers: Object.entries(headersSchema.parse(mail.headers)).map(([key, value]) => ({
        key,
        value,
      })),
    });
  } catch (error) {
    const failure = kindOfFailure(error);
    const facts = { mail: id, attempts, reason: messageOf(error) };
    if (failure === "refused" || Date.now() - mail.createdAt.getTime() > PATIENCE_MILLISECONDS) {
      await settle(db, mail, "failed");
      log.error(facts, "gave up on a mail");
    } else {
      const dueAt = new Date(Date.now() + retryDelay(attempts));
      await db.queuedMail.updateMany({ where: { id }, data: { dueAt } });
      log.warn({ ...facts, dueAt }, "could not send a mail, and will try again");
    }
    return failure;
  }
  await settle(db, mail, "sent");
  log.info({ mail: id, file }, file ? "wrote a mail to the outbox" : "sent a mail");
  return "sent";
}

/** The row is deleted, because its body may hold a token. */
async function settle(db: Db, mail: QueuedMail, outcome: "sent" | "failed"): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.queuedMail.deleteMany({ where: { id: mail.id } });
    if (mail.batchId === null) return;
    await tx.mailBatch.update({
      where: { id: mail.batchId },
      data: { [outcome]: { increment: 1 } },
    });
  });
}

function retryDelay(attempts: number): number {
  return Math.min(FIRST_RETRY_MILLISECONDS * 2 ** (attempts - 1), LONGEST_RETRY_MILLISECONDS);
}

function domainOf(siteUrl: string): string {
  const { hostname } = new URL(siteUrl);
  return isIP(hostname) || hostname.startsWith("[") ? "localhost" : hostname;
}
