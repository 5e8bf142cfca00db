import { z } from "zod";

/**
 * - `refused`: the recipient's address takes no mail.
 * - `deferred`: this mail cannot go now, and others may.
 * - `blocked`: no mail can go, as with no connection, a wrong password or a spent quota.
 */
export type Failure = "refused" | "deferred" | "blocked";

const replyToOneMail = z.object({
  command: z.enum(["RCPT TO", "DATA"]),
  responseCode: z.number(),
  response: z.string().default(""),
});

const CLOSING = 421;
const AUTHENTICATION_REQUIRED = 530;

/** RFC 3463: a bad address other than the sender's, or a disabled mailbox. */
const NO_SUCH_RECIPIENT_CODE = /^5\d\d[ -]#?5\.(1\.([12346]|10)|2\.1)\b/;
const NO_SUCH_RECIPIENT =
  /no such (user|mailbox|recipient|address)|(user|mailbox|recipient|address)( is)? (unknown|not found|unavailable|disabled|does not exist)|(unknown|invalid|bad) (user|mailbox|recipient)/i;
const FULL_MAILBOX = /\b[45]\.2\.2\b|mailbox.*(full|quota)/i;

/** Providers give these the same reply codes as a bad recipient, and at the same stage. */
const ABOUT_US =
  /\b5\.(7\.\d+|4\.5|1\.[78])\b|quota|limit|throttl|too many|paused|suspended|credit|sender|sending|relay|verified|authenticat/i;

/** Only a reply that is surely about the recipient loses a mail. */
export function kindOfFailure(error: unknown): Failure {
  const reply = replyToOneMail.safeParse(error).data;
  if (!reply || [CLOSING, AUTHENTICATION_REQUIRED].includes(reply.responseCode)) return "blocked";
  // The reply may repeat the address, whose words say nothing.
  const text = reply.response.replace(/\S+@\S+/g, "");

  if (NO_SUCH_RECIPIENT_CODE.test(text) && !/sender/i.test(text)) return "refused";
  if (FULL_MAILBOX.test(text)) return "deferred";
  if (ABOUT_US.test(text)) return "blocked";
  return reply.responseCode >= 500 && NO_SUCH_RECIPIENT.test(text) ? "refused" : "deferred";
}
