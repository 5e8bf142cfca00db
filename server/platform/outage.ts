import { isDatabaseOutage } from "./database/outages.ts";

/** The database or the file store is out of service. The message is for the operator, not the caller. */
export class Outage extends Error {
  override readonly name = "Outage";
}

/** What a caller is told of any outage. */
export const UNAVAILABLE = {
  code: "UNAVAILABLE",
  message: "The service is unavailable for the moment. Try again shortly.",
  status: 503,
  headers: { "retry-after": "5" },
} as const;

/** Whether the failure is neither the caller's fault nor a bug, and will pass. */
export function isOutage(error: unknown): boolean {
  return error instanceof Outage || isDatabaseOutage(error);
}
