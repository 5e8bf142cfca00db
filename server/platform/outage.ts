import { isDatabaseOutage } from "./database/outages.ts";
import { codeOf } from "./operator-error.ts";

/** The database or the file store is out of service. The message is for the operator, not the caller. */
export class Outage extends Error {
  override readonly name: string = "Outage";
}

/** Writes are refused for want of room. Reads go on. */
export class DiskFull extends Outage {
  override readonly name = "DiskFull";

  constructor(path: string, options?: ErrorOptions) {
    super(`the disk that holds ${path} has too little free space`, options);
  }
}

/** What a caller is told of any outage. */
export const UNAVAILABLE = {
  code: "UNAVAILABLE",
  status: 503,
  headers: { "retry-after": "5" },
} as const;

/** Whether the failure is neither the caller's fault nor a bug, and will pass. */
export function isOutage(error: unknown): boolean {
  return error instanceof Outage || isDiskFull(error) || isDatabaseOutage(error);
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof DiskFull || codeOf(error) === "ENOSPC";
}

/** What a caller is told of this outage besides. */
export function describeOutage(error: unknown): { message: string; reason?: "DISK_FULL" } {
  return isDiskFull(error)
    ? {
        message: "The site's disk is full, so nothing can be saved until it has room again.",
        reason: "DISK_FULL",
      }
    : { message: "The service is unavailable for the moment. Try again shortly." };
}

/** For a write that a read makes in passing, and must not fail for. */
export async function unlessDiskFull<Result>(write: Promise<Result>): Promise<Result | undefined> {
  try {
    return await write;
  } catch (error) {
    if (isDiskFull(error)) return undefined;
    throw error;
  }
}
