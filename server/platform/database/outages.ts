/** Tells an unreachable database from one that has refused a statement. */
import { z } from "zod";
import { codeOf } from "#server/platform/operator-error.ts";

const NETWORK_CODE =
  /^(ECONN(REFUSED|RESET|ABORTED)|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE)$/;

/** Exhausted resources, a shutdown, a deadlock, and a primary that has become a standby. */
const SQL_STATE = /^(53...|57P0.|40P01|25006)$/;

/** What Prisma's adapter makes of the commonest failures to connect. */
const ADAPTER_KINDS = new Set([
  "AuthenticationFailed",
  "ConnectionClosed",
  "DatabaseAccessDenied",
  "DatabaseDoesNotExist",
  "DatabaseNotReachable",
  "SocketTimeout",
  "TlsConnectionError",
]);

/** The failures to which node-postgres and Prisma give no code of their own. */
const MESSAGES = [
  /^Connection terminated/,
  /^Client has encountered a connection error/,
  /^(timeout exceeded when trying to connect|timeout expired|Query read timeout)/,
  /^Transaction API error: (Unable to start a transaction|.* on an expired transaction)/,
];

const report = z.object({
  kind: z.string().default(""),
  code: z.string().default(""),
  originalCode: z.string().optional(),
  severity: z.string().optional(),
});

/** The driver's report, as Prisma's client wraps it, as its adapter does, or bare. */
const reportWithin = z.union([
  z
    .object({ meta: z.object({ driverAdapterError: z.object({ cause: report }) }) })
    .transform(({ meta }) => meta.driverAdapterError.cause),
  z
    .object({ name: z.literal("DriverAdapterError"), cause: report })
    .transform(({ cause }) => cause),
  report,
]);

export function isDatabaseOutage(error: unknown): boolean {
  const found = reportWithin.safeParse(error).data;
  if (!found || !(error instanceof Error)) return false;
  const code = found.originalCode ?? found.code;
  return (
    found.severity === "FATAL" ||
    ADAPTER_KINDS.has(found.kind) ||
    SQL_STATE.test(code) ||
    NETWORK_CODE.test(code) ||
    isSocketGone(error) ||
    MESSAGES.some((message) => message.test(error.message))
  );
}

/** A server that has stopped takes its Unix socket with it. */
function isSocketGone(error: Error): boolean {
  const isConnecting = "syscall" in error ? error.syscall === "connect" : "clientVersion" in error;
  return isConnecting && codeOf(error) === "ENOENT";
}
