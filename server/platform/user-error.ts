import type { FieldError } from "#server/domain/validation.ts";

export type ErrorCode =
  | "INVALID_INPUT"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "SUSPENDED"
  | "NOT_FOUND"
  | "CONFLICT"
  | "RATE_LIMITED"
  | "INVALID_CREDENTIALS"
  | "EMAIL_TAKEN"
  | "ALREADY_SUBSCRIBED";

interface Details {
  readonly issues?: readonly FieldError[];
  readonly retryAfterSeconds?: number;
  readonly reason?: string;
}

/** A foreseeable failure that the caller may see. Any other error is a bug, and is masked. */
export class UserError extends Error {
  override readonly name = "UserError";
  readonly code: ErrorCode;
  readonly issues: readonly FieldError[];
  readonly retryAfterSeconds: number | null;
  readonly reason: string | null;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.issues = details.issues ?? [];
    this.retryAfterSeconds = details.retryAfterSeconds ?? null;
    this.reason = details.reason ?? null;
  }
}

export function refuseInvalid(issues: readonly FieldError[]): void {
  if (issues.length === 0) return;
  const faults = issues.map((issue) => `${issue.path.join(".")} (${issue.code})`).join(", ");
  throw new UserError("INVALID_INPUT", `Invalid input: ${faults}.`, { issues });
}
